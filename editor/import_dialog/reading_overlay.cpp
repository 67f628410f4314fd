#include "editor/import_dialog/reading_overlay.h"

#include "editor/render/sprites.h"

#include <QPainter>

namespace gridwright {
namespace {

constexpr int largestShown = 2000;
// Few mazes are drawn in it, so it stands out on nearly all.
constexpr QColor wallTint(214, 36, 159);

int pixelsToCellFor(Size cells)
{
    return std::clamp(largestShown / std::max(cells.width, cells.height), 1, 48);
}

// Where there is no room for letters, each symbol is a grey of its own.
QImage pictureOfSymbols(const Transcript& transcript)
{
    constexpr int smallestLettered = 10;
    const SymbolGrid& grid = transcript.grids.front();
    const int side = pixelsToCellFor(grid.size());
    const int step = 1 + (std::max(grid.size().width, grid.size().height) - 1) / largestShown;
    QImage picture(std::max(1, grid.size().width * side / step),
                   std::max(1, grid.size().height * side / step), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    QFont font("monospace");
    for (const Point place : pointsOf({picture.width() / side, picture.height() / side})) {
        const SymbolId id = grid.symbols[{place.x * step, place.y * step}];
        const QRect square(place.x * side, place.y * side, side, side);
        const QString name = QString::fromStdString(transcript.symbols[id].name).trimmed();
        if (side < smallestLettered) {
            const int grey = name.isEmpty() ? 255 : 60 + id * 110 % 190;
            painter.fillRect(square, QColor(grey, grey, grey));
        } else if (!name.isEmpty()) {
            font.setPixelSize(std::max(
                4, static_cast<int>(side * 1.4 / static_cast<double>(std::max<qsizetype>(2, name.size())))));
            painter.setFont(font);
            painter.drawText(square, Qt::AlignCenter, name);
        }
    }
    return picture;
}

void paintThinWalls(QPainter& painter, const SymbolGrid& grid, int side)
{
    const int width = std::max(1, side / 24); // The source's own wall must show beside it.
    for (const Point cell : pointsOf(grid.size())) {
        const QRect square(cell.x * side, cell.y * side, side, side);
        const std::array sides{square.adjusted(0, 0, 0, width - side), square.adjusted(side - width, 0, 0, 0),
                               square.adjusted(0, side - width, 0, 0),
                               square.adjusted(0, 0, width - side, 0)};
        for (const Port port : portsIn(grid.walls[cell]))
            painter.fillRect(sides[port], wallTint);
    }
}

QImage pictureOfWalls(const SymbolGrid& grid, const Legend& legend)
{
    const Size cells = grid.size();
    const int step = 1 + (std::max(cells.width, cells.height) - 1) / largestShown;
    QImage tiles(std::max(1, cells.width / step), std::max(1, cells.height / step), QImage::Format_ARGB32);
    for (const Point place : pointsOf({tiles.width(), tiles.height()})) {
        const Role role = legend[grid.symbols[{place.x * step, place.y * step}]];
        const QRgb outside = role == Role::Outside ? qRgba(128, 128, 128, 90) : 0;
        tiles.setPixel(place.x, place.y,
                       role == Role::Wall ? qRgba(wallTint.red(), wallTint.green(), wallTint.blue(), 110)
                                          : outside);
    }
    const int side = pixelsToCellFor(cells);
    QImage picture = tiles.scaled(tiles.size() * side).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (grid.hasThinWalls() && side > 2) {
        QPainter painter(&picture);
        paintThinWalls(painter, grid, side);
    }
    return picture;
}

std::vector<ReadingOverlay::Piece> piecesOf(const SymbolGrid& grid, const Reading& reading)
{
    constexpr std::size_t mostPieces = 1000;
    std::vector<ReadingOverlay::Piece> pieces;
    if (const auto* maze = std::get_if<Maze>(&reading.content)) {
        for (const CellId goal : maze->endpoints.goals | std::views::take(mostPieces))
            pieces.push_back({maze->topology().pointOf(goal), Role::Goal});
        if (maze->endpoints.start)
            pieces.push_back({maze->topology().pointOf(*maze->endpoints.start), Role::Start});
        return pieces;
    }
    for (const Point cell : pointsOf(grid.size())) {
        const Role role = reading.legend[grid.symbols[cell]];
        if (role != Role::Wall && !squareFor(role).isBare() && pieces.size() < mostPieces)
            pieces.push_back({cell, role});
    }
    return pieces;
}

} // namespace

ReadingOverlay overlayOf(const Import& import)
{
    const auto& [transcript, reading, rivals] = import.interpretation;
    const SymbolGrid& grid = transcript.grids.front();
    ReadingOverlay overlay{.source = import.text ? pictureOfSymbols(transcript) : import.gridPicture(),
                           .sourceSize = {},
                           .corners = {},
                           .cells = grid.size(),
                           .kind = reading.kind(),
                           .walls = pictureOfWalls(grid, reading.legend),
                           .pieces = piecesOf(grid, reading)};
    overlay.sourceSize = overlay.source.size();
    if (std::max(overlay.source.width(), overlay.source.height()) > largestShown)
        overlay.source =
            overlay.source.scaled(largestShown, largestShown, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    overlay.source.convertTo(QImage::Format_RGB32);
    if (import.text) {
        overlay.corners = QPolygonF(QRectF({}, overlay.sourceSize)).first(4);
        return overlay;
    }
    for (const Vector2 corner : transcript.corners)
        overlay.corners << QPointF(corner.x, corner.y);
    return overlay;
}

QImage roleSprite(Role role, Kind kind, int side)
{
    QImage sprite(side, side, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(Qt::transparent);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    const Square square = squareFor(role);
    painter.setPen(QPen(Qt::gray, 1, role == Role::Outside ? Qt::DashLine : Qt::SolidLine));
    const QColor ground = role == Role::Outside ? Qt::transparent : Qt::white;
    painter.setBrush(square.wall ? wallTint : ground);
    painter.drawRoundedRect(QRectF(sprite.rect()).adjusted(0.5, 0.5, -0.5, -0.5), side / 6.0, side / 6.0);
    if (square.goal && !square.box)
        painter.drawImage(0, 0, artSprite(kind == Kind::Maze ? Art::Flag : Art::Goal, side));
    if (square.box)
        painter.drawImage(0, 0, artSprite(square.goal ? Art::BoxOnGoal : Art::Box, side));
    if (square.player)
        painter.drawImage(0, 0, artSprite(kind == Kind::Maze ? Art::Start : Art::Player, side));
    painter.end();
    return sprite;
}

} // namespace gridwright
