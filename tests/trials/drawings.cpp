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

QImage pixelsOf(const Maze& tiles, QRgb wall)
{
    QImage picture(tiles.size().width, tiles.size().height, QImage::Format_RGB32);
    for (const Point at : pointsOf(tiles.size()))
        picture.setPixelColor(at.x, at.y, tiles.isFloor(tiles.topology().cellAt(at)) ? 0xffffff : wall);
    return picture;
}

} // namespace gridwright::test::drawings
