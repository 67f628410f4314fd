#include "editor/tools/maze_draw_mode.h"

#include "core/base/error.h"
#include "core/formats/files.h"
#include "core/i18n/translation.h"
#include "core/maze/reshaping.h"
#include "core/maze/topology.h"
#include "editor/tools/maze_tools.h"
#include "editor/tools/properties_form.h"
#include "editor/tools/shaping.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/grid_field.h"
#include "editor/widgets/verdict_card.h"

#include <QFileDialog>
#include <QInputDialog>

namespace gridwright {

MazeDrawMode::MazeDrawMode(MazeDocument& document, CanvasScene& scene)
    : DrawMode(document, scene, maxMazeSide),
      m_document(document),
      m_fill(addTransformation("fillWalls", tr("Fill with Walls"), tr("Close everything, ready to be carved"),
                               filledWithWalls)),
      m_clear(
          addTransformation("clearWalls", tr("Clear Walls"), tr("Remove every inner wall"), withoutWalls)),
      m_convert(addTransformation("convertToTiles", tr("Convert to Tiles"),
                                  tr("Turn thin walls into solid tiles"),
                                  [](const Maze& maze) { return toTiles(maze); })),
      m_shapeFromWords(makeAction(this, "shapeFromWords", tr("Shape from Words…"),
                                  tr("Mask the maze so that it spells something"))),
      m_shapeFromFile(makeAction(this, "shapeFromFile", tr("Shape from a File…"),
                                 tr("Mask the maze to the dark part of a picture, or to a drawing in text"))),
      m_unmask(addTransformation("removeMask", tr("Remove Mask"), tr("Put back every cell that was cut out"),
                                 withoutMask)),
      m_grid(new GridField(false)),
      m_cost(new QSpinBox),
      m_origin(makeHint()),
      m_problems(new VerdictCard)
{
    addGridRows();
    addToPanel(m_origin);
    addToPanel(m_problems);
    connect(&form(), &PropertiesForm::sizeProposed, this, [this] {
        const Size size = m_document.boardSize();
        if (!form().proposedSize().contains({size.width - 1, size.height - 1}))
            form().setSizeWarning(tr("This cuts cells off at the right or the bottom."));
    });
    connect(&form(), &PropertiesForm::sizeConfirmed, this, [this](Size size) {
        transform(tr("Resize"), [size](const Maze& maze) {
            return regridded(maze, {maze.topology().spec().shape, size, maze.topology().floors()});
        });
    });
    connect(m_shapeFromWords, &QAction::triggered, this, &MazeDrawMode::shapeFromWords);
    connect(m_shapeFromFile, &QAction::triggered, this, &MazeDrawMode::shapeFromFile);
    connect(&document, &Document::boardChanged, this, &MazeDrawMode::followDocument);
    connect(&document, &Document::detailsChanged, this, [this] { m_painter.show(m_document.maze()); });
    followDocument({});
}

void MazeDrawMode::present()
{
    scene().showBoard(&m_painter);
    scene().setBlamed(merged(problemsOf(m_document.maze())).cells);
}

QAction* MazeDrawMode::addTransformation(const char* name, const QString& text, const QString& help,
                                         const Transformation& transformation)
{
    QAction* action = makeAction(this, name, text, help);
    connect(action, &QAction::triggered, this,
            [this, text, transformation] { transform(text, transformation); });
    return action;
}

// On a worker, because the largest mazes take seconds.
void MazeDrawMode::transform(const QString& undoName, Transformation transformation)
{
    m_transforming =
        std::make_unique<Job>([maze = m_document.snapshot(), transformation = std::move(transformation)](
                                  const JobContext&) { return transformation(*maze); });
    connect(m_transforming.get(), &Job::finished, this, [this, undoName] {
        const bool hadSquares = m_document.maze().topology().hasSquareCells();
        const Shape before = m_document.maze().topology().spec().shape;
        m_document.replace(m_transforming->takeResult<Maze>(), undoName);
        if (const Topology& now = m_document.maze().topology();
            now.spec().shape != before && !(hadSquares && now.hasSquareCells()))
            form().setSizeWarning(tr("Cells of a new shape start blank. Undo brings the old maze back."));
    });
    connect(m_transforming.get(), &Job::failed, this, [this](const Message& cause) {
        m_grid->setValue(m_document.maze().topology().spec(), WallStyle::Thin);
        form().setSizeWarning(translated(cause));
    });
}

void MazeDrawMode::addGridRows()
{
    m_cost->setObjectName("terrainCost");
    m_cost->setToolTip(
        tr("What it costs to enter a cell that the Terrain tool paints. Plain floor costs 1."));
    m_cost->setRange(2, maxTerrainCost);
    m_cost->setValue(5);
    m_cost->setPrefix(tr("costs "));
    form().addRow(tr("Grid"), m_grid);
    form().addRow(tr("Terrain"), m_cost);
    connect(m_grid, &GridField::edited, this, [this] {
        transform(tr("Change Grid"),
                  [spec = GridSpec{m_grid->shape(), m_document.boardSize(), m_grid->floors()}](
                      const Maze& maze) { return regridded(maze, spec); });
    });
}

void MazeDrawMode::shapeFromWords()
{
    const QString words =
        QInputDialog::getText(panel(), tr("Shape from Words"),
                              tr("The words to spell. Generating a maze then fills and joins the letters."))
            .simplified();
    if (words.isEmpty())
        return;
    try {
        transform(tr("Shape"),
                  [stencil = stencilOfWords(words)](const Maze& maze) { return withStencil(maze, stencil); });
    } catch (const Error& error) {
        form().setSizeWarning(translated(error.message()));
    }
}

void MazeDrawMode::shapeFromFile()
{
    const QString path = QFileDialog::getOpenFileName(
        panel(), tr("Shape from a File"), {},
        tr("Pictures and drawings (*.png *.jpg *.jpeg *.bmp *.gif *.svg *.txt);;All files (*)"));
    if (!path.isEmpty())
        transform(tr("Shape"), [path](const Maze& maze) { return withStencil(maze, readStencilFile(path)); });
}

void MazeDrawMode::followDocument(const QRect& cells)
{
    const Maze& maze = m_document.maze();
    m_transforming.reset();
    m_painter.show(maze);
    chooseTools();
    m_grid->setValue(maze.topology().spec(), WallStyle::Thin);
    m_unmask->setEnabled(maze.isMasked());

    m_origin->setVisible(maze.recipe.has_value());
    if (const auto& recipe = maze.recipe) {
        const QString origin = recipe->edited ? tr("Generated by %1 with seed %2, then edited.")
                                              : tr("Generated by %1 with seed %2.");
        m_origin->setText(
            origin.arg(QString::fromStdString(recipe->generator), QString::number(recipe->seed)));
    }
    const Finding problems = merged(problemsOf(maze));
    if (problems.text.isEmpty())
        m_problems->hide();
    else
        m_problems->showVerdict(Verdict::Invalid, translated(problems.text));

    if (cells.isNull() || !isActive()) {
        refresh();
        return;
    }
    scene().invalidateCells(cells);
    scene().setBlamed(problems.cells);
}

void MazeDrawMode::chooseTools()
{
    const Topology& topology = m_document.maze().topology();
    const std::tuple kind(m_document.maze().style(), topology.spec().shape, topology.floors() > 1);
    if (std::exchange(m_toolsFor, kind) == kind)
        return;
    const bool isThin = m_document.maze().style() == WallStyle::Thin;
    m_convert->setEnabled(isThin && topology.spec().shape == Shape::Square);
    std::vector tools{isThin ? thinWallTool(m_document) : tileTool(m_document, Tile::Solid),
                      isThin ? carveTool(m_document) : tileTool(m_document, Tile::Floor),
                      endpointTool(m_document, Endpoint::Start),
                      endpointTool(m_document, Endpoint::Goal),
                      terrainTool(m_document, [this] { return static_cast<TerrainCost>(m_cost->value()); }),
                      tileTool(m_document, Tile::Void)};
    if (topology.floors() > 1)
        tools.push_back(stairsTool(m_document));
    if (topology.isWeave())
        tools.push_back(tunnelTool(m_document));
    setTools(tools);
}

} // namespace gridwright
