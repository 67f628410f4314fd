#include "editor/draw/sokoban/sokoban_draw_mode.h"

#include "core/base/error.h"
#include "core/formats/recognition.h"
#include "core/i18n/translation.h"
#include "editor/draw/properties_form.h"
#include "editor/draw/sokoban/piece_drag.h"
#include "editor/draw/sokoban/sokoban_selection.h"
#include "editor/draw/sokoban/sokoban_tools.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/remembered.h"

#include <QClipboard>
#include <QGuiApplication>

#include <utility>

namespace gridwright {

SokobanDrawMode::SokobanDrawMode(SokobanDocument& document, SquareLocks& locks, CanvasScene& scene)
    : DrawMode(document, scene, maxBoardSide),
      m_document(document),
      m_locks(locks),
      m_autoWalls(remembered(makeAction(this, "automaticWalls", TR("Automatic Outer Walls"),
                                        TR("Keep a wall round the floor, wherever you paint it"),
                                        icon("outer-walls"), {Qt::Key_A}),
                             settings::automaticWalls))
{
    const auto add = [this](const char* name, const Message& text, const Message& help,
                            Board (*change)(const Board&)) {
        m_commands += makeCommand(this, name, text, help, [this, text, change] {
            m_document.replaceBoard(change(m_document.board()), translated(text));
        });
    };
    add("trim", TR("Trim"), TR("Cut away the empty rows and columns at the edges"), trimmed);
    add("addOuterWalls", TR("Add Outer Walls"),
        TR("Close every leak, and wall in any pieces that stand in the open"), withOuterWalls);
    m_commands += m_autoWalls;
    m_commands +=
        makeCommand(this, "copyForWeb", TR("Copy for the Web"),
                    TR("Copy the board with dashes for floor, which no forum or chat can squeeze"), [this] {
                        std::string text;
                        for (int y = 0; y < m_document.boardSize().height; ++y)
                            text += rowText(m_document.board(), y, '-') + '\n';
                        QGuiApplication::clipboard()->setText(QString::fromStdString(text));
                    });
    setTools(sokobanTools(document, locks,
                          [this] { return PaintOptions{options().symmetry(), m_autoWalls->isChecked()}; }));

    // A board that grows may be oblong for a moment.
    const auto followShape = [this] {
        if (const Size size = m_document.boardSize(); !m_document.isMidStroke())
            options().allowQuarterTurns(size.width == size.height);
    };
    followShape();
    connect(&document, &Document::strokeEnded, this, followShape);
    connect(&document, &Document::boardChanged, this, followShape);
    connect(&document, &Document::boardChanged, this, &SokobanDrawMode::refresh);
    connect(&locks, &SquareLocks::changed, this, &SokobanDrawMode::showMarkers);
    connect(&form(), &PropertiesForm::sizeConfirmed, this, [this](Size size) {
        m_document.replaceBoard(cropped(m_document.board(), {{}, size}), tr("Resize"));
    });
    connect(&form(), &PropertiesForm::sizeProposed, this, [this] {
        if (const auto count = static_cast<int>(squaresCutOff().size()); count > 0)
            form().setSizeWarning(
                [count] { return tr("This cuts off the %Ln marked square(s).", nullptr, count); });
        refresh();
    });
}

QWidget* SokobanDrawMode::makeHeader()
{
    auto* bar = qobject_cast<QToolBar*>(DrawMode::makeHeader());
    bar->addSeparator();
    bar->addAction(m_autoWalls);
    return bar;
}

void SokobanDrawMode::annotate(Annotation annotation)
{
    // The what-if map changes many times a second, and needs no new picture of the board.
    const Markers markers = std::exchange(annotation.markers, m_annotation.markers);
    const bool hasOtherChanges = std::exchange(m_annotation, std::move(annotation)) != m_annotation;
    m_annotation.markers = markers;
    if (hasOtherChanges)
        refresh();
    else
        showMarkers();
}

void SokobanDrawMode::present()
{
    m_painter.show(m_annotation.preview.value_or(m_document.board()));
    m_painter.showRulers(m_annotation.hasRulers);
    scene().showBoard(&m_painter);
    const std::vector<Point> cutOff = squaresCutOff();
    scene().setBlamed(cutOff.empty() ? m_annotation.blamed : cutOff);
    showMarkers();
    showGuides();
}

void SokobanDrawMode::showMarkers()
{
    if (!isActive())
        return;
    Markers& markers = scene().editOverlay().markers = m_annotation.markers;
    if (!m_annotation.preview)
        markers.merge(markersOn({m_locks.squares().begin(), m_locks.squares().end()}, Marker::Locked));
}

// A box is often painted along a row of goals, and a goal under a row of boxes, so those strokes still paint.
std::shared_ptr<Tool> SokobanDrawMode::freehandTool(const ToolEntry& entry)
{
    const std::string_view id = entry.id;
    if (id == "floorTool" || id == "lockTool")
        return entry.tool;
    const bool isGoalTool = id == "goalTool";
    return withPieceDrag(m_document, entry.tool,
                         {.goal = isGoalTool || id == "wallTool", .box = !isGoalTool, .player = !isGoalTool});
}

QString SokobanDrawMode::pick(QPointF position)
{
    const Square square = GrowingBoard(m_document.board()).at(cellUnder(position));
    if (square.box || square.player)
        return square.box ? "boxTool" : "playerTool";
    if (square.goal || square.wall)
        return square.goal ? "goalTool" : "wallTool";
    return "floorTool";
}

std::unique_ptr<Selection> SokobanDrawMode::select(QPointF from, QPointF to)
{
    const Rectangle part =
        boundsOf(std::array{cellUnder(from), cellUnder(to)}).within(m_document.boardSize());
    return part.isEmpty() ? nullptr : std::make_unique<SokobanSelection>(m_document, part);
}

std::unique_ptr<QMimeData> SokobanDrawMode::copyAll()
{
    auto data = std::make_unique<QMimeData>();
    data->setText(QString::fromStdString(sokFormat().write(Collection{.levels = {m_document.level()}})));
    return data;
}

std::unique_ptr<Selection> SokobanDrawMode::paste(const QMimeData& data, std::optional<QPointF> place)
{
    if (auto patch = SokobanSelection::patchIn(data))
        return std::make_unique<SokobanSelection>(m_document, std::move(*patch),
                                                  cellUnder(place.value_or(QPointF())));
    try {
        constexpr qsizetype mostReadAtOnce = 1'100'000; // The largest board fits.
        const QString text = data.text();
        if (text.size() > mostReadAtOnce)
            throw Error(phrase("Selection", "It is too long. Use File > Open the Clipboard."));
        Loaded loaded = readBytes(
            text.toUtf8(),
            {.encoding = "UTF-8", .hints = {.kind = Kind::Sokoban}, .importing = Importing::Nothing});
        for (const Warning& warning : abridged(loaded.warnings, 3))
            emit refused(warning.text);
        auto& pasted = std::get<Collection>(loaded.content);

        for (Level& level : pasted.levels)
            level.author = pasted.authorOf(level);
        m_document.addLevels(std::move(pasted.levels), tr("Paste"));
        return nullptr;
    } catch (const Error& error) {
        throw Error(phrase("Selection", "Cannot paste the clipboard: %1 For a picture or other symbols, use "
                                        "File > Open the Clipboard.")
                        .arg(error.message()));
    }
}

bool SokobanDrawMode::turnBoard(Turn turn, const QString& undoName)
{
    m_document.turnLevel(turn, undoName);
    return true;
}

QList<QRectF> SokobanDrawMode::symmetricAreas() const
{
    return {QRectF(0, 0, m_document.boardSize().width, m_document.boardSize().height)};
}

std::vector<Point> SokobanDrawMode::squaresCutOff() const
{
    const Board& board = m_document.board();
    const Size kept = form().proposedSize();
    return pointsWhere(board.size(),
                       [&](Point point) { return !kept.contains(point) && !board[point].isBare(); });
}

} // namespace gridwright
