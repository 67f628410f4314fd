#include "editor/studio/generator_form.h"

#include "core/i18n/translation.h"
#include "core/maze/square_topology.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/size_field.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QRandomGenerator>

namespace gridwright {
namespace {

// Short enough to read out to a class.
int freshSeed()
{
    return QRandomGenerator::global()->bounded(1, 100'000);
}

} // namespace

GeneratorForm::GeneratorForm()
    : m_algorithm(new QComboBox),
      m_summary(makeHint()),
      m_size(new SizeField(maxMazeSide)),
      m_seed(new QDoubleSpinBox),
      m_form(makeFormLayout())
{
    m_algorithm->setObjectName("generator");
    m_algorithm->setAccessibleName(tr("Generator"));
    for (const Generator& each : generators())
        m_algorithm->addItem(translated(each.name));
    m_size->setValue(usualMazeSize);
    m_form->addRow(tr("Size"), m_size);
    m_form->addRow(tr("Seed"), makeSeedRow());

    QPushButton* run = makePrimaryButton(
        "generate", tr("Generate"), tr("Watch a new maze grow. It replaces this one when the run ends."));
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->addWidget(m_algorithm);
    layout->addWidget(m_summary);
    layout->addLayout(m_form);
    layout->addWidget(run);

    connect(run, &QPushButton::clicked, this, &GeneratorForm::runRequested);
    connect(m_algorithm, &QComboBox::currentIndexChanged, this, &GeneratorForm::showGenerator);
    showGenerator();
}

const Generator& GeneratorForm::generator() const
{
    return generators()[m_algorithm->currentIndex()];
}

void GeneratorForm::setGenerator(const Generator& generator)
{
    m_algorithm->setCurrentIndex(static_cast<int>(&generator - generators().data()));
}

Size GeneratorForm::mazeSize() const
{
    return m_size->value();
}

Recipe GeneratorForm::recipe() const
{
    Recipe recipe{.generator = std::string(generator().id),
                  .seed = static_cast<std::uint64_t>(m_seed->value())};
    for (const auto& [id, field] : m_parameters)
        recipe.parameters[id] = field->value();
    return recipe;
}

void GeneratorForm::setRecipe(const Recipe& recipe, Size size)
{
    const auto known = std::ranges::find(generators(), recipe.generator, &Generator::id);
    if (known == generators().end())
        return;
    setGenerator(*known);
    m_size->setValue(size);
    m_seed->setValue(static_cast<double>(recipe.seed));
    for (const auto& [id, value] : recipe.parameters) {
        if (m_parameters.contains(id))
            m_parameters[id]->setValue(value);
    }
}

void GeneratorForm::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit runRequested();
    else
        QWidget::keyPressEvent(event);
}

QWidget* GeneratorForm::makeSeedRow()
{
    m_seed->setObjectName("seed");
    m_seed->setToolTip(tr("The same seed always gives the same maze"));
    m_seed->setDecimals(0); // A QSpinBox cannot hold every seed.
    m_seed->setRange(0, static_cast<double>(maxSeed));
    m_seed->setValue(freshSeed());
    m_seed->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QAction* roll =
        makeAction(this, "newSeed", tr("New Seed"), tr("Generate with a new random seed"), icon("dice"));
    connect(roll, &QAction::triggered, this, [this] {
        m_seed->setValue(freshSeed());
        emit runRequested();
    });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_seed, 1);
    layout->addWidget(makeToolButton(roll));
    return row;
}

void GeneratorForm::showGenerator()
{
    const ParameterValues before = recipe().parameters;
    for (const auto& [id, field] : std::exchange(m_parameters, {}))
        m_form->removeRow(field);
    m_summary->setText(translated(generator().summary));
    for (const Parameter& parameter : generator().parameters) {
        auto* field = new QDoubleSpinBox;
        field->setObjectName(QString::fromUtf8(parameter.id));
        field->setToolTip(translated(parameter.help));
        field->setDecimals(3);
        field->setRange(parameter.minimum, parameter.maximum);
        field->setSingleStep((parameter.maximum - parameter.minimum) / 10);
        const auto kept = before.find(parameter.id);
        field->setValue(kept == before.end() ? parameter.usual : kept->second);
        m_form->addRow(translated(parameter.name), field);
        m_parameters.emplace(parameter.id, field);
    }
}

} // namespace gridwright
