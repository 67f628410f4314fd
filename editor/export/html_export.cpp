#include "core/base/error.h"
#include "core/formats/files.h"
#include "core/i18n/translation.h"
#include "core/maze/geometry.h"
#include "core/pathfinders/pathfinder.h"
#include "core/sokoban/validation.h"
#include "editor/export/captions.h"
#include "editor/export/figure.h"
#include "editor/export/picture_export.h"
#include "editor/render/sprites.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace gridwright {

// A page that plays a maze or a collection. resources/web/player.js describes the data that it is given.
namespace html_export {
namespace {

QString dataUrlOf(const char* type, const std::string& bytes)
{
    return QString("data:%1;base64,%2").arg(type, QByteArray::fromStdString(bytes).toBase64());
}

QByteArray digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toBase64();
}

// Browsers keep the player's progress under it, so it depends on the board alone.
QString progressKeyOf(const QJsonArray& board)
{
    return digestOf(QJsonDocument(board).toJson(QJsonDocument::Compact)).left(20);
}

QJsonObject artJson()
{
    QJsonObject json;
    for (const Art art : {Art::Box, Art::BoxOnGoal, Art::Goal, Art::Player})
        json[QFileInfo(pathOf(art)).baseName()] =
            dataUrlOf("image/svg+xml", readWholeFile(pathOf(art)).toStdString());
    for (unsigned joins = 0; joins < 16; ++joins)
        json[QString("wall%1").arg(joins)] =
            dataUrlOf("image/png", pngOf(wallSprite(joins, 96, lightTheme())));
    return json;
}

QJsonObject textsJson()
{
    const auto text = [](const Message& message) { return translated(message); };
    return {
        {"chooser", text(phrase("WebPage", "Level"))},
        {"undo", text(phrase("WebPage", "Undo"))},
        {"restart", text(phrase("WebPage", "Restart"))},
        {"solution", text(phrase("WebPage", "Solution"))},
        {"next", text(phrase("WebPage", "Next"))},
        {"about", text(phrase("WebPage", "How to play"))},
        {"moves", text(phrase("WebPage", "Moves: %1"))},
        {"best", text(phrase("WebPage", "Best: %1"))},
        {"won", text(phrase("WebPage", "Solved!"))},
        {"sokobanHelp", text(phrase("WebPage", "Push every box onto a goal. Use the arrow keys, swipe, or "
                                               "tap where you want to go. Z undoes, and R restarts."))},
        {"mazeHelp",
         text(phrase("WebPage",
                     "Walk to the flag. Use the arrow keys, swipe, or tap a few steps ahead. On stairs, tap "
                     "yourself, or press Page Up or Page Down. Z undoes, and R restarts."))}};
}

QJsonObject jsonOf(const Level& level, const ExportRequest& request)
{
    const Grid<bool> interior = interiorOf(level.board);
    QJsonArray rows;
    for (int y = 0; y < level.board.size().height; ++y) {
        QString row = QString::fromStdString(rowText(level.board, y)).leftJustified(level.board.size().width);
        for (int x = 0; x < row.size(); ++x)
            row[x] = row[x] == ' ' && interior[{x, y}] ? '-' : row[x];
        rows.append(row);
    }
    QJsonObject json{{"key", progressKeyOf(rows)}, {"rows", rows}};
    if (const auto solution =
            request.options.withSolution ? solutionFor(level, request.progress) : std::nullopt)
        json["lurd"] = QString::fromStdString(lurdOf(solution->moves));
    return json;
}

// Moves with a slip in them are read as notes, and would still give the solution away.
QString textOf(const Notes& notes, const ExportOptions& options)
{
    static const QRegularExpression moves("[lurd]{8}", QRegularExpression::CaseInsensitiveOption);
    QStringList lines;
    std::ranges::transform(notes, std::back_inserter(lines), &QString::fromStdString);
    lines.removeIf([&](const QString& line) { return !options.withSolution && line.contains(moves); });
    return lines.join('\n').trimmed();
}

// Why the page cannot have it. Empty if it can.
Message objectionTo(const Board& board)
{
    constexpr std::size_t mostSquares = 10'000;
    return board.size().area() > mostSquares
               ? phrase("Export", "A level on a web page can have 10,000 squares.")
               : merged(problemsOf(board)).text;
}

QJsonArray levelsJson(const Collection& collection, const ExportRequest& request)
{
    constexpr int mostLevels = 5000;
    const auto count = static_cast<int>(collection.levels.size());
    if (count > mostLevels)
        throw Error(phrase("Export", "A web page can have 5,000 levels."));
    QJsonArray levels;
    for (int index = 0; index < count; ++index) {
        request.progress.reach(index, count);
        const Level& level = collection.levels[index];
        if (const Message objection = objectionTo(level.board); !objection.isEmpty()) {
            if (levels.isEmpty() && index + 1 == count)
                throw Error(objection);
            request.progress.note(phrase("Export", "Level %1 is left out. %2").arg(index + 1).arg(objection));
            continue;
        }
        QJsonObject json = jsonOf(level, request);
        json["title"] =
            captionOf(level, index + 1, level.author == collection.author ? std::string() : level.author);
        json["notes"] = textOf(level.notes, request.options);
        levels.append(json);
    }
    return levels;
}

void requirePlayable(const Maze& maze)
{
    constexpr std::size_t mostCells = 40'000;
    requireAtMost(mostCells, maze.size(), maze.topology().floors());
    if (const Finding problem = merged(problemsOf(maze)); !problem.text.isEmpty())
        throw Error(problem.text);
}

QJsonArray numbersOf(std::span<const CellId> cells)
{
    QJsonArray numbers;
    for (const CellId cell : cells)
        numbers.append(static_cast<int>(indexOf(cell)));
    return numbers;
}

QJsonObject jsonOf(const Maze& maze, const ExportRequest& request)
{
    requirePlayable(maze);
    const Topology& topology = maze.topology();
    const Geometry geometry(topology);
    const Figure figure = figureOf(request.content, {}, request.progress);
    QJsonArray places;
    QJsonArray passages;
    for (const CellId cell : topology.cells()) {
        const Vector2 centre = geometry.centreOf(cell) + Vector2{figure.origin.x(), figure.origin.y()};
        places.append(QJsonArray{std::round(100 * centre.x) / 100, std::round(100 * centre.y) / 100,
                                 topology.floorOf(cell)});
        std::vector<CellId> neighbours;
        for (const Port port : portsIn(maze.isFloor(cell) ? maze.ports()[cell] : 0)) {
            if (const Link link = maze.passage(cell, port))
                neighbours.push_back(link.cell);
        }
        passages.append(numbersOf(neighbours));
    }
    const QRectF box({}, figure.size * FigureStyle().cellSize);
    const std::string picture =
        svgOf(box.size(), [&](QPainter& painter) { paintFitted(painter, figure, box, request.progress); });
    const auto start = static_cast<int>(indexOf(*maze.endpoints.start));
    const QJsonArray goals = numbersOf(maze.endpoints.goals);
    QJsonObject json{{"key", progressKeyOf({passages, start, goals})},
                     {"title", ""},
                     {"notes", ""},
                     {"width", figure.size.width()},
                     {"height", figure.size.height()},
                     {"picture", dataUrlOf("image/svg+xml", picture)},
                     {"places", places},
                     {"passages", passages},
                     {"start", start},
                     {"goals", goals}};
    Recorder silent(request.progress.stop);
    const RouteResult found = findRoute(maze, shortestPathfinder(maze, Diagonals::Never), {}, silent);
    if (found.verdict != Verdict::Solved)
        request.progress.note(found.reason.text);
    else if (request.options.withSolution)
        json["route"] = numbersOf(found.route);
    return json;
}

std::string make(const ExportRequest& request)
{
    const auto* maze = std::get_if<Maze>(&request.content);
    const auto* collection = std::get_if<Collection>(&request.content);
    const QJsonObject data{
        {"author", QString::fromStdString(maze ? maze->author : collection->author)},
        {"notes", maze ? QString() : textOf(collection->notes, request.options)},
        {"levels", maze ? QJsonArray{jsonOf(*maze, request)} : levelsJson(*collection, request)},
        {"art", artJson()},
        {"texts", textsJson()}};
    // Without a "<", no text of the user's can end the element that it is in.
    const QString json = QJsonDocument(data).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
    const QByteArray style = readWholeFile(":/web/player.css");
    const QByteArray script = readWholeFile(":/web/player.js");
    QString title = headingFor(request).toHtmlEscaped();
    title.removeIf([](QChar each) { return each.category() == QChar::Other_Control; });
    //: The tag of this language in HTML, such as de or zh-CN.
    const QString language = translated(phrase("WebPage", "en"));
    // All at once, so that a "%1" in one part is not taken for the place of another.
    return QString::fromUtf8(readWholeFile(":/web/player.html"))
        .arg(language, QString::fromUtf8(digestOf(style)), QString::fromUtf8(digestOf(script)), title,
             QString::fromUtf8(style), json, QString::fromUtf8(script))
        .toStdString();
}

// The first board, as the page draws it.
QImage preview(const ExportRequest& request, QSize pixels)
{
    if (const auto* maze = std::get_if<Maze>(&request.content))
        requirePlayable(*maze);
    return previewOfFigure(
        {request.content, {.look = {.cellSize = 48, .wallWidth = 6, .isLikeEditor = true}}, request.progress},
        pixels);
}

} // namespace
} // namespace html_export

Exporter htmlExporter()
{
    return {"html",
            phrase("Export", "Web page to play"),
            ExportField::SolutionButton | ExportField::Title | ExportField::Levels,
            Exporter::Takes::Anything,
            html_export::make,
            html_export::preview};
}

} // namespace gridwright
