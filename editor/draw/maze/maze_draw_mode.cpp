#include "editor/draw/maze/maze_draw_mode.h"

#include "core/formats/files.h"
#include "core/i18n/translation.h"
#include "core/maze/geometry.h"
#include "core/maze/reshaping.h"
#include "core/maze/topology.h"
#include "editor/draw/maze/maze_selection.h"
#include "editor/draw/maze/maze_tools.h"
#include "editor/draw/properties_form.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/grid_field.h"
#include "editor/widgets/remembered.h"

#include <QSpinBox>

namespace gridwright {

MazeDrawMode::MazeDrawMode(MazeDocument& document, CanvasScene& scene)
    : DrawMode(document, scene, maxMazeSide),
      m_document(document),
      m_pen(document, [this] { return options().symmetry(); }),
      m_fill(addTransformation("fillWalls", TR("Fill with Walls"), TR("Close everything, ready to be carved"),
                               filledWithWalls)),
      m_clear(
          addTransformation("clearWalls", TR("Clear Walls"), TR("Remove every inner wall"), withoutWalls)),
      m_trim(addTransformation("trim", TR("Trim"),
                               TR("Cut away the masked or solid rows and columns at the edges"),
                               [](const Maze& maze) { return trimmed(maze); })),
      m_enclose(addTransformation("addOuterWalls", TR("Add Outer Walls"),
                                  TR("Add a wall wherever floor touches the edge"),
                                  [](const Maze& maze) { return withOuterWalls(maze); })),
      m_convert(addTransformation("convertToTiles", TR("Convert to Tiles"),
                                  TR("Turn thin walls into solid tiles"),
                                  [](const Maze& maze) { return toTiles(maze); })),
      m_shaping(document, panel(), std::bind_front(&MazeDrawMode::transform, this)),
      m_grid(new GridField(false)),

      m_origin(makeHint())
{
    addGridRows();
    addToPanel(m_origin);

    connect(&form(), &PropertiesForm::sizeProposed, this, [this] {
        const Size size = m_document.boardSize();
        if (!form().proposedSize().contains({size.width - 1, size.height - 1}))
            form().setSizeWarning(TR("This cuts cells off at the right or the bottom."));
        refresh();
    });
    connect(&form(), &PropertiesForm::sizeConfirmed, this, [this](Size size) {
        transform(tr("Resize"), [size](const Maze& maze) {
            return regridded(maze, {maze.topology().spec().shape, size, maze.topology().floors()});
        });
    });
    connect(&m_pen, &MazePen::failed, this, [this](const Message& cause) {
        m_grid->setValue(m_document.maze().topology().spec(), WallStyle::Thin);
        form().setSizeWarning(cause);
    });
    connect(&m_pen, &MazePen::workChanged, this, &Mode::statusChanged);
    connect(&m_shaping, &MazeShaping::workChanged, this, &Mode::statusChanged);
    connect(&m_shaping, &MazeShaping::remarked, this,
            [this](const Message& remark) { form().setSizeWarning(remark); });
    connect(&document, &Document::boardChanged, this, &MazeDrawMode::followDocument);
    connect(&document, &Document::detailsChanged, this, [this] { m_painter.show(m_document.maze()); });
    followDocument({});
}

bool MazeDrawMode::cancel()
{
    const bool wasWorking = m_shaping.cancel() || m_pen.isWorking();
    m_pen.cancel();
    m_grid->setValue(m_document.maze().topology().spec(), WallStyle::Thin);
    return DrawMode::cancel() || wasWorking;
}

QString MazeDrawMode::status() const
{
    return m_pen.isWorking() || m_shaping.isWorking() ? tr("Working… Esc cancels.") : QString();
}

void MazeDrawMode::present()
{
    scene().showBoard(&m_painter);
    const std::vector<Point> cutOff = cellsCutOff();
    scene().setBlamed(cutOff.empty() ? merged(problemsOf(m_document.maze())).cells : cutOff);
    showGuides();
}

QString MazeDrawMode::pick(QPointF position)
{
    const Maze& maze = m_document.maze();
    const CellId cell = m_painter.cellUnder(position);
    if (cell == noCell || maze.tiles()[cell] == Tile::Void)
        return "maskTool";
    if (cell == maze.endpoints.start || maze.endpoints.isGoal(cell))
        return cell == maze.endpoints.start ? "startTool" : "goalTool";
    if (!maze.isFloor(cell))
        return "wallTool";

    const Topology& topology = maze.topology();
    for (const Port side : portsIn(topology.sides() & ~maze.ports()[cell])) {
        const std::vector<Vector2> line = Geometry(topology).sideOf(cell, side);
        if (!line.empty() &&
            ((line.front() + line.back()) * 0.5 - Vector2{position.x(), position.y()}).length() < 0.3)
            return "wallTool";
    }
    if ((maze.ports()[cell] & ~topology.sides()) != 0)
        return topology.isWeave() ? "tunnelTool" : "stairsTool";
    if (maze.costOf(cell) > 1) {
        m_cost->setValue(maze.costOf(cell));
        return "terrainTool";
    }
    return maze.style() == WallStyle::Thin ? "carveTool" : "floorTool";
}

std::unique_ptr<Selection> MazeDrawMode::select(QPointF from, QPointF to)
{
    return MazeSelection::between(m_pen, from, to);
}

std::unique_ptr<QMimeData> MazeDrawMode::copyAll()
{
    const Size size = m_painter.boardSize();
    std::unique_ptr<QMimeData> data = select({0.5, 0.5}, {size.width - 0.5, size.height - 0.5})->copy();
    constexpr std::size_t mostCellsAsText = 250'000; // Writing more would stall the window.
    if (m_document.maze().topology().cellCount() <= mostCellsAsText)
        data->setText(QString::fromStdString(mazeFormat().write(m_document.maze())));
    return data;
}

std::unique_ptr<Selection> MazeDrawMode::paste(const QMimeData& data, std::optional<QPointF> place)
{
    return MazeSelection::pasted(m_pen, data, place);
}

bool MazeDrawMode::turnBoard(Turn turn, const QString& undoName)
{
    const bool canTurn = m_document.maze().topology().hasSquareCells();
    if (canTurn)
        transform(undoName, [turn](const Maze& maze) { return turned(maze, turn); });
    return canTurn;
}

QList<QRectF> MazeDrawMode::symmetricAreas() const
{
    const Topology& topology = m_document.maze().topology();
    const Vector2 middle = middleOf(topology);
    QList<QRectF> areas;
    for (int floor = 0; floor < topology.floors(); ++floor) {
        const Point origin = Geometry(topology).originOf(floor);
        areas += QRectF(origin.x, origin.y, 2 * middle.x, 2 * middle.y);
    }
    return areas;
}

QAction* MazeDrawMode::addTransformation(const char* name, const Message& text, const Message& help,
                                         const Transformation& transformation)
{
    QAction* action = makeAction(this, name, text, help);
    connect(action, &QAction::triggered, this,
            [this, text, transformation] { transform(translated(text), transformation); });
    return action;
}

// On a worker, because the largest mazes take seconds.
void MazeDrawMode::transform(const QString& undoName, Transformation transformation)
{
    m_transforming = m_document.beginStroke(undoName);
    m_pen.reworkOnWorker(std::move(transformation));
}

QWidget* MazeDrawMode::makeHeader()
{
    m_cost = new QSpinBox;
    m_cost->setObjectName("terrainCost");
    setLiveName(m_cost, TR("Terrain cost"));
    setLiveToolTip(m_cost,
                   TR("What it costs to enter a cell that the Terrain tool paints. Plain floor costs 1."));
    m_cost->setRange(2, maxTerrainCost);
    m_cost->setValue(5);
    remember(m_cost, settings::terrainCost);

    auto* bar = qobject_cast<QToolBar*>(DrawMode::makeHeader());
    bar->addSeparator();
    auto* label = new QLabel;
    setLiveText(label, [] { return tr("Terrain cost") + ' '; });
    bar->addWidget(label);
    bar->addWidget(m_cost);
    return bar;
}

void MazeDrawMode::addGridRows()
{
    form().addRow(TR("Grid"), m_grid);
    connect(m_grid, &GridField::edited, this, [this] {
        transform(tr("Change Grid"),
                  [spec = GridSpec{m_grid->shape(), m_document.boardSize(), m_grid->floors()}](
                      const Maze& maze) { return regridded(maze, spec); });
    });
}

void MazeDrawMode::followDocument(const QRect& cells)
{
    const Maze& maze = m_document.maze();
    const bool isBlankAnew = m_document.isEditing(m_transforming) &&
                             m_painter.topology().spec().shape != maze.topology().spec().shape &&
                             !(m_painter.topology().hasSquareCells() && maze.topology().hasSquareCells());
    if (isBlankAnew)
        form().setSizeWarning(TR("Cells of a new shape start blank. Undo brings the old maze back."));
    m_painter.show(maze);
    chooseTools();
    options().allowQuarterTurns(suits(maze.topology(), clockwise));
    m_grid->setValue(maze.topology().spec(), WallStyle::Thin);

    m_origin->setVisible(maze.recipe.has_value());
    if (const auto& recipe = maze.recipe) {
        const Message origin = recipe->edited ? TR("Generated by %1 with seed %2, then edited.")
                                              : TR("Generated by %1 with seed %2.");
        setLiveText(m_origin, origin.arg(recipe->generator).arg(std::to_string(recipe->seed)));
    }

    if (cells.isNull() || !isActive()) {
        refresh();
        return;
    }
    scene().invalidateCells(cells);
    scene().setBlamed(merged(problemsOf(maze)).cells);
}

// Those that the size in the form would take away with something on them. The border is not lost, but moves.
std::vector<Point> MazeDrawMode::cellsCutOff() const
{
    constexpr std::size_t mostCells = 40'000; // This runs on every key.
    const Maze& maze = m_document.maze();
    const Topology& topology = maze.topology();
    const Size kept = form().proposedSize();
    if (kept == maze.size() || topology.cellCount() > mostCells || topology.spec().shape == Shape::Polar)
        return {};
    const Plane<PortMask> unwalled = topology.innerSides();
    std::vector<Point> cells;
    for (const CellId cell : topology.cells()) {
        const Point point = topology.pointOnFloor(cell);
        const bool isDrawnOn = maze.ports()[cell] != unwalled[cell] || maze.costOf(cell) > 1 ||
                               (!maze.isFloor(cell) && !maze.size().isOnBorder(point));
        if (isDrawnOn && !kept.contains(point))
            cells.push_back(topology.pointOf(cell));
    }
    return cells;
}

void MazeDrawMode::chooseTools()
{
    const Topology& topology = m_document.maze().topology();
    const std::tuple kind(m_document.maze().style(), topology.spec().shape, topology.floors() > 1);
    if (std::exchange(m_toolsFor, kind) == kind)
        return;
    const bool isThin = m_document.maze().style() == WallStyle::Thin;
    m_trim->setEnabled(topology.hasSquareCells());
    m_enclose->setEnabled(!isThin && topology.hasSquareCells());
    m_convert->setEnabled(isThin && topology.spec().shape == Shape::Square);
    std::vector tools{isThin ? thinWallTool(m_pen) : tileTool(m_pen, Tile::Solid),
                      isThin ? carveTool(m_pen) : tileTool(m_pen, Tile::Floor),
                      endpointTool(m_pen, Endpoint::Start),
                      endpointTool(m_pen, Endpoint::Goal),
                      terrainTool(m_pen, [this] { return static_cast<TerrainCost>(m_cost->value()); }),
                      tileTool(m_pen, Tile::Void)};
    if (topology.floors() > 1)
        tools.push_back(stairsTool(m_pen));
    if (topology.isWeave())
        tools.push_back(tunnelTool(m_pen));
    setTools(tools);
}

} // namespace gridwright
