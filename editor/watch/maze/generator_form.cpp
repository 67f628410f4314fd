#include "editor/watch/maze/generator_form.h"

#include "core/base/error.h"
#include "core/generators/carving_grid.h"
#include "core/generators/finishing.h"
#include "core/generators/maze_series.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/grid_field.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/seed_field.h"
#include "editor/widgets/size_field.h"

#include <QCheckBox>

namespace gridwright {
namespace {

std::vector<const AlgorithmInfo*> generatorChoices()
{
    std::vector<const AlgorithmInfo*> all;
    for (auto kind = Generator::Kind::Maze; const Generator& generator : generators()) {
        if (std::exchange(kind, generator.kind) != generator.kind)
            all.push_back(nullptr);
        all.push_back(&generator);
    }
    all.insert(all.end(), {nullptr, &reworking()});
    return all;
}

} // namespace

GeneratorForm::GeneratorForm(const MazeDocument& document)
    : AlgorithmForm("generator", generatorChoices(), true,
                    makePrimaryButton("generate", {},
                                      TR("Watch a new maze grow. It replaces this one when the run ends.")),
                    TR("Generate")),
      m_document(document),
      m_size(new SizeField(maxMazeSide)),
      m_grid(new GridField(true)),
      m_seed(new SeedField),
      m_keepShape(new QCheckBox),

      m_parameters(settings())
{
    m_size->setValue(usualMazeSize);
    m_keepShape->setObjectName("keepShape");
    setLiveText(m_keepShape, TR("Keep this maze's shape"));
    setLiveToolTip(m_keepShape,
                   TR("Fill only the cells that the mask leaves. Islands are joined by short bridges."));
    settings()->addRow(m_keepShape);
    addLiveRow(settings(), TR("Size"), m_size);
    addLiveRow(settings(), TR("Grid"), m_grid);
    addLiveRow(settings(), TR("Seed"), m_seed);
    connect(m_seed, &SeedField::rolled, this, &GeneratorForm::runRequested);
    addFold();
    setComparable(reworking(), false);

    connect(m_size, &SizeField::edited, this, &GeneratorForm::followChoice);
    connect(m_grid, &GridField::edited, this, &GeneratorForm::followChoice);
    connect(m_keepShape, &QCheckBox::toggled, this, &GeneratorForm::followChoice);
    connect(&document, &Document::boardChanged, this, &GeneratorForm::followDocument);
    onLanguageChange(this, [this] { showFold(); });
    followDocument();

    const auto& recipe = document.maze().recipe;
    if (const Generator* known = generatorOf(document.maze())) {
        choose(*known);
        m_seed->setValue(recipe->seed);
        m_parameters.setValues(recipe->parameters);
        m_touches.setValues(known->kind == Generator::Kind::Maze ? recipe->parameters : ParameterValues());
        m_dungeon.setValues(recipe->parameters);
        showFold();
    }
}

std::vector<RunSpec> GeneratorForm::specs() const
{
    const auto recipeFor = [this](const Generator& compared) {
        Recipe recipe{.generator = {}, .seed = m_seed->value()};
        // A maze's parameter and a dungeon's may share a name and nothing else.
        if (compared.kind == Generator::Kind::Maze)
            recipe.parameters = m_touches.values();
        if (compared.kind == Generator::Kind::Maze && generator().kind == compared.kind)
            recipe.parameters.merge(m_parameters.values());
        else if (&compared == &generator())
            recipe.parameters = m_dungeon.values();
        return recipe;
    };
    if (&generator() == &reworking())
        return {reworkingOf(m_document.snapshot(), recipeFor(generator()))};
    MazeSpec plan = mazeSpec();
    if (keepsShape()) {
        // The pointer keeps the snapshot alive, which spares a copy of the tiles.
        const auto snapshot = std::make_shared<const CopyOnWrite<Maze>>(m_document.snapshot());
        plan.mask = {snapshot, &(*snapshot)->tiles()};
    }
    std::vector<RunSpec> all;
    for (const AlgorithmInfo* compared : comparedAlgorithms()) {
        const auto& each = static_cast<const Generator&>(*compared);
        all.push_back(generating(each, plan, recipeFor(each), comparedAlgorithms().size() > 1));
    }
    return all;
}

void GeneratorForm::followChoice()
{
    const bool isReworking = &generator() == &reworking();
    settings()->setRowVisible(m_keepShape, m_document.maze().isMasked() && !isReworking);
    for (QWidget* field : std::initializer_list<QWidget*>{m_size, m_grid})
        settings()->setRowVisible(field, !keepsShape() && !isReworking);
    const bool isDungeon = generator().kind == Generator::Kind::Dungeon;
    m_dungeon.show(isDungeon ? generator().parameters : std::vector<Parameter>());
    if (std::exchange(m_unfoldedFor, &generator()) != &generator() && (isReworking || isDungeon))
        m_unfold->setChecked(true);
    showFold();

    std::vector<Parameter> parameters = isDungeon ? std::vector<Parameter>() : generator().parameters;
    Message objection;
    try {
        MazeSpec plan = mazeSpec();
        plan.mask = keepsShape() ? std::make_shared<Plane<Tile>>() : nullptr;
        for (const AlgorithmInfo* each : algorithms()) {
            if (each && each != &reworking())
                setComparable(*each, !isReworking &&
                                         static_cast<const Generator*>(each)->objectionTo(plan).isEmpty());
        }
        objection = isReworking ? Message() : generator().objectionTo(plan);
        for (const Parameter& parameter :
             !isDungeon && !isReworking ? gridParameters() : std::span<const Parameter>()) {
            if (parameter.id == "stairs" ? plan.topology->floors() > 1 : plan.topology->isWeave())
                parameters.push_back(parameter);
        }
    } catch (const Error& error) {
        objection = error.message();
    }
    m_parameters.show(parameters);
    showObjection(objection);
}

bool GeneratorForm::keepsShape() const
{
    return m_document.maze().isMasked() && m_keepShape->isChecked();
}

// Without its mask.
MazeSpec GeneratorForm::mazeSpec() const
{
    MazeSpec plan(keepsShape() ? m_document.maze().sharedTopology()
                               : topologyOf({m_grid->shape(), m_size->value(), m_grid->floors()}));
    plan.style = keepsShape() ? m_document.maze().style() : m_grid->wallStyle();
    return plan;
}

void GeneratorForm::addFold()
{
    m_unfold = makeAction(this, "finishingTouches", {}, {});
    m_unfold->setCheckable(true);
    QToolButton* button = makeToolButton(m_unfold, Qt::ToolButtonTextBesideIcon);
    button->setObjectName("disclosure");
    button->setIconSize({14, 14});
    button->setFocusPolicy(Qt::TabFocus);

    const auto rowsIn = [](QWidget* widget) {
        QFormLayout* form = makeFormLayout();
        form->setContentsMargins({});
        widget->setLayout(form);
        return ParameterRows(form);
    };
    m_dungeon = rowsIn(m_dungeonRows);
    m_touches = rowsIn(m_touchRows);
    m_touches.show(finishingParameters());

    auto* section = new QWidget;
    QVBoxLayout* layout = makeSectionLayout(section);
    layout->setSpacing(2);
    addWidgets(*layout, {button, m_touchRows, m_dungeonRows});
    connect(m_unfold, &QAction::toggled, this, &GeneratorForm::showFold);
    addAboveButtons(section);
}

void GeneratorForm::showFold()
{
    const bool isOpen = m_unfold->isChecked();
    const bool isDungeon = generator().kind == Generator::Kind::Dungeon;
    // Folded away, they still apply.
    const auto inUse = static_cast<int>(finishingPseudocode(m_touches.values()).size());
    const QString touches =
        isOpen || inUse == 0 ? tr("Finishing touches") : tr("Finishing touches: %Ln in use", nullptr, inUse);
    m_unfold->setIconText(isDungeon ? tr("Settings") : touches);
    setLiveToolTip(m_unfold, isDungeon ? TR("Tune this kind of dungeon")
                                       : TR("Braid, prune, or add rooms and corridors afterwards"));
    m_unfold->setIcon(icon(isOpen ? "collapse" : "expand"));
    m_touchRows->setVisible(isOpen && !isDungeon);
    m_dungeonRows->setVisible(isOpen && isDungeon);
}

// The form takes after the maze whenever that changes its grid. At first, only a generated one gives its
// size.
void GeneratorForm::followDocument()
{
    const Maze& maze = m_document.maze();
    const std::tuple now(maze.topology().spec(), maze.style(), maze.isMasked());
    const bool isFirst = !m_followed;
    if (std::exchange(m_followed, now) == now)
        return;
    const Generator* made = generatorOf(maze);
    if (maze.recipe || !isFirst)
        m_size->setValue(maze.size());
    const bool isDungeon = made && made->kind == Generator::Kind::Dungeon;
    m_grid->setValue(maze.topology().spec(), isDungeon ? WallStyle::Thin : maze.style());
    m_keepShape->setChecked(maze.isMasked());
    GeneratorForm::followChoice();
}

} // namespace gridwright
