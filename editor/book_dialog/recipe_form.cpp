#include "editor/book_dialog/recipe_form.h"

#include "core/graph/difficulty.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/seed_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace gridwright {
namespace {

template <typename Descriptor>
QList<QCheckBox*> addChoices(QFormLayout* form, const Message& heading, std::span<const Descriptor> choices,
                             const char* prefix)
{
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    QList<QCheckBox*> boxes;
    for (int index = 0; const Descriptor& choice : choices) {
        boxes += makeCheckBox("", choice.name);
        boxes.last()->setObjectName(prefix + QString::fromUtf8(choice.id));
        grid->addWidget(boxes.last(), index / columns, index % columns);
        grid->setColumnStretch(index++ % columns, 1);
    }
    form->addRow(makeHint(heading));
    form->addRow(grid);
    return boxes;
}

} // namespace

RecipeForm::RecipeForm()
    : m_count(makeNumberField("puzzleCount", 1, mostPuzzlesInBook, 1)),
      m_generator(new QComboBox),
      m_easiest(makeNumberField("easiest", leastTargetDifficulty, BookRecipe::hardestAllowed, 0)),
      m_hardest(makeNumberField("hardest", leastTargetDifficulty, BookRecipe::hardestAllowed, 0)),
      m_seed(new SeedField)
{
    m_generator->setObjectName("bookGenerator");
    m_generator->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Generator* generator : bookGenerators())
        addLiveItem(m_generator, generator->name, QString::fromUtf8(generator->id));
    for (QSpinBox* field : {m_easiest, m_hardest})
        field->setSingleStep(10);
    QFormLayout* form = makeFormLayout();
    makeSectionLayout(this)->addLayout(form);
    addLiveRow(form, TR("Mazes"), m_count);
    addLiveRow(form, TR("Easiest"), m_easiest);
    addLiveRow(form, TR("Hardest"), m_hardest);
    form->addRow(makeHint(TR("Medium begins at %1, hard at %2, and expert at %3.")
                              .arg(mazeBands()[1].least)
                              .arg(mazeBands()[2].least)
                              .arg(mazeBands()[3].least)));
    m_silhouettes = addChoices(form, TR("Shapes"), silhouettes(), "shape-");
    m_grids = addChoices(form, TR("Grids"), shapes(), "grid-");
    setLiveToolTip(m_grids[static_cast<int>(Shape::Polar)], TR("These mazes are always round"));
    addLiveRow(form, TR("Generator"), m_generator);
    addLiveRow(form, TR("Seed"), m_seed);
    connect(m_seed, &SeedField::rolled, this, &RecipeForm::seedRolled);
    setValue({});
    for (const QSpinBox* field : {m_count, m_easiest, m_hardest})
        connect(field, &QSpinBox::valueChanged, this, &RecipeForm::edited);
    for (const QCheckBox* box : m_silhouettes + m_grids)
        connect(box, &QCheckBox::toggled, this, &RecipeForm::edited);
    connect(m_generator, &QComboBox::currentIndexChanged, this, &RecipeForm::edited);
    connect(m_seed->findChild<QDoubleSpinBox*>(), &QDoubleSpinBox::valueChanged, this, &RecipeForm::edited);
}

BookRecipe RecipeForm::value() const
{
    BookRecipe recipe{m_count->value(),
                      {},
                      {},
                      m_generator->currentData().toString().toStdString(),
                      m_easiest->value(),
                      m_hardest->value(),
                      m_seed->value()};
    for (int index = 0; const Silhouette& silhouette : silhouettes()) {
        if (m_silhouettes[index++]->isChecked())
            recipe.silhouettes.emplace_back(silhouette.id);
    }
    for (int index = 0; const ShapeInfo& grid : shapes()) {
        if (m_grids[index++]->isChecked())
            recipe.grids.push_back(grid.shape);
    }
    return recipe;
}

void RecipeForm::setValue(const BookRecipe& recipe)
{
    m_count->setValue(recipe.count);
    m_easiest->setValue(recipe.easiest);
    m_hardest->setValue(recipe.hardest);
    m_seed->setValue(recipe.seed);
    m_generator->setCurrentIndex(
        std::max(0, m_generator->findData(QString::fromStdString(recipe.generator))));
    for (int index = 0; const Silhouette& silhouette : silhouettes())
        m_silhouettes[index++]->setChecked(std::ranges::count(recipe.silhouettes, silhouette.id) > 0);
    for (int index = 0; const ShapeInfo& grid : shapes())
        m_grids[index++]->setChecked(std::ranges::count(recipe.grids, grid.shape) > 0);
}

} // namespace gridwright
