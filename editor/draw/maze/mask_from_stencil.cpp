#include "editor/draw/maze/mask_from_stencil.h"

#include "core/formats/maze/stencil.h"
#include "core/maze/reshaping.h"

#include <QPainter>
#include <QPainterPath>

namespace gridwright {

Grid<bool> stencilOfWords(const QString& words)
{
    constexpr int mostLetters = 40;
    QFont font;
    font.setPixelSize(120);
    font.setWeight(QFont::Black);
    QPainterPath letters;
    letters.addText(10, 140, font, words.left(mostLetters));
    QImage picture(static_cast<int>(letters.boundingRect().right()) + 20, 200, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setPen(QPen(Qt::black, 5)); // Thin strokes would leave no room for a maze.
    painter.setBrush(Qt::black);
    painter.drawPath(letters);
    painter.end();
    return stencilOf(picture);
}

Maze withStencil(const Maze& maze, const Grid<bool>& stencil)
{
    constexpr double leastSide = 22;
    constexpr double mostSide = 600;
    const auto [width, height] = stencil.size();
    const Vector2 extent = maze.topology().tiling().extent();
    const double fitted = std::min(extent.x / width, extent.y / height);
    const double wanted = std::min(leastSide / std::min(width, height), mostSide / std::max(width, height));
    GridSpec spec = maze.topology().spec();
    if (fitted < wanted) {
        // Cells are not all one unit wide and high.
        spec.size = {2 + roundedDown(wanted * width * spec.size.width / extent.x),
                     2 + roundedDown(wanted * height * spec.size.height / extent.y)};
        if (spec.shape == Shape::Polar)
            spec.size.width = spec.size.height = 2 + roundedDown(wanted * std::hypot(width, height));
    }
    const Maze roomy = regridded(maze, spec);
    return shapedBy(roomy, maskFrom(roomy.topology(), stencil));
}

Maze withoutMask(Maze maze)
{
    for (const CellId cell : maze.topology().cells()) {
        if (maze.tiles()[cell] == Tile::Void)
            maze.setTile(cell, maze.style() == WallStyle::Thin ? Tile::Floor : Tile::Solid);
    }
    if (maze.recipe)
        maze.recipe->edited = true;
    return maze;
}

} // namespace gridwright
