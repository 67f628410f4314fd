#include "tests/trials/drawings.h"

#include "core/formats/files.h"
#include "tests/trials/grids.h"

#include <QBuffer>
#include <QPainter>

namespace gridwright::test::drawings {

Maze someMaze()
{
    Maze maze = generated("kruskal", squareTopology({9, 7}), 5);
    maze.recipe.reset();
    return maze;
}

QImage drawingOf(const Maze& maze, QSize size, const QTransform& place, const QPen& pen, const QBrush& paper)
{
    QImage picture(size, QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.fillRect(picture.rect(), paper);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    const auto [width, height] = maze.size();
    const QTransform cells = QTransform::fromScale(1.0 / width, 1.0 / height) * place;
    painter.drawLines(QList{cells.map(QLineF(1, 0, width, 0)), cells.map(QLineF(0, 0, 0, height))});
    for (const Point at : pointsOf(maze.size())) {
        const CellId cell = maze.topology().cellAt(at);
        if (!maze.isOpen(cell, rightSide))
            painter.drawLine(cells.map(QLineF(at.x + 1, at.y, at.x + 1, at.y + 1)));
        if (!maze.isOpen(cell, bottomSide) && !maze.endpoints.isGoal(cell))
            painter.drawLine(cells.map(QLineF(at.x, at.y + 1, at.x + 1, at.y + 1)));
    }
    painter.end();
    return picture;
}

QImage plainDrawing()
{
    return drawingOf(someMaze(), {400, 330}, QTransform(293, 0, 0, 228, 60, 40), QPen(Qt::black, 3));
}

QByteArray fileOf(const QImage& picture, const char* kind)
{
    QBuffer buffer;
    picture.save(&buffer, kind, 80);
    return buffer.data();
}

Maze mazeIn(const QByteArray& file, const Hints& hints)
{
    return std::get<Maze>(readBytes(file, {.hints = hints}).content);
}

QImage flatTilesOf(const QString& rows, const QMap<QChar, QRgb>& colours, int side)
{
    const QStringList lines = rows.split('|');
    QImage picture(static_cast<int>(lines[0].size()), static_cast<int>(lines.size()), QImage::Format_RGB32);
    for (const Point at : pointsOf({picture.width(), picture.height()}))
        picture.setPixelColor(at.x, at.y, colours[lines[at.y][at.x]]);
    return picture.scaled(picture.size() * side);
}

QImage terminalOf(const QStringList& lines)
{
    const QMap<QChar, QList<QLine>> glyphs{
        {'#', {{3, 4, 3, 16}, {7, 4, 7, 16}, {1, 8, 9, 8}, {1, 12, 9, 12}}},
        {'$', {{2, 5, 8, 5}, {2, 5, 8, 15}, {2, 15, 8, 15}, {5, 3, 5, 17}}},
        {'@', {{2, 5, 8, 5}, {2, 5, 2, 16}, {8, 5, 8, 12}, {2, 16, 8, 16}, {5, 9, 5, 12}}},
        {'+', {{1, 10, 9, 10}, {5, 6, 5, 14}}},
        {'-', {{3, 11, 7, 11}}},
        {'|', {{5, 2, 5, 19}}},
        {'L', {{3, 4, 3, 16}, {3, 16, 9, 16}}},
        {'T', {{1, 4, 9, 4}, {5, 4, 5, 16}}},
        {'.', {{4, 14, 6, 14}, {4, 15, 6, 15}}}};
    const auto longest = std::ranges::max(lines, {}, &QString::size).size();
    QImage terminal(12 * static_cast<int>(longest) + 280, 22 * static_cast<int>(lines.size()) + 168,
                    QImage::Format_RGB32);
    terminal.fill(QColor(30, 30, 30));
    QPainter painter(&terminal);
    painter.setPen(QPen(Qt::lightGray, 2));
    for (int y = 0; y < lines.size(); ++y) {
        for (int x = 0; x < lines[y].size(); ++x) {
            for (const QLine stroke : glyphs[lines[y][x]])
                painter.drawLine(stroke.translated(53 + 12 * x, 41 + 22 * y));
        }
    }
    painter.end();
    return terminal;
}

QImage pixelsOf(const Maze& tiles, QRgb wall)
{
    QImage picture(tiles.size().width, tiles.size().height, QImage::Format_RGB32);
    for (const Point at : pointsOf(tiles.size()))
        picture.setPixelColor(at.x, at.y, tiles.isFloor(tiles.topology().cellAt(at)) ? 0xffffff : wall);
    return picture;
}

} // namespace gridwright::test::drawings
