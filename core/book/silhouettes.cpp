#include "core/book/silhouettes.h"

#include "core/formats/files.h"
#include "core/formats/maze/stencil.h"
#include "core/maze/reshaping.h"

#include <QFontDatabase>
#include <QPainter>
#include <QPainterPath>

namespace gridwright {
namespace {

constexpr int letterPixels = 120;

QStringList linesOfWords(const QString& words)
{
    constexpr int shortLine = 6;
    QStringList lines;
    for (const QString& word : words.simplified().split(' ')) {
        if (!lines.isEmpty() && lines.last().size() + word.size() < shortLine)
            lines.last() += ' ' + word;
        else
            lines += word;
    }
    return lines;
}

} // namespace

QString Silhouette::path() const
{
    return QString(":/silhouettes/%1.svg").arg(QString::fromUtf8(id));
}

Grid<bool> Silhouette::stencil() const
{
    return readStencilFile(path());
}

std::span<const Silhouette> silhouettes()
{
    static const std::array<Silhouette, 9> all{{{"rectangle", phrase("Silhouette", "Rectangle")},
                                                {"circle", phrase("Silhouette", "Circle")},
                                                {"heart", phrase("Silhouette", "Heart")},
                                                {"star", phrase("Silhouette", "Star")},
                                                {"diamond", phrase("Silhouette", "Diamond")},
                                                {"house", phrase("Silhouette", "House")},
                                                {"tree", phrase("Silhouette", "Tree")},
                                                {"fish", phrase("Silhouette", "Fish")},
                                                {"cat", phrase("Silhouette", "Cat")}}};
    return all;
}

Grid<bool> stencilOfWords(const QString& words, const QString& fontFamily)
{
    if (!fontFamily.isEmpty() && !QFontDatabase::hasFamily(fontFamily))
        throw Error(phrase("Silhouette", "There is no font named \"%1\" on this computer.")
                        .arg(fontFamily.toStdString()));
    if (words.simplified().size() > mostLettersInShape)
        throw Error(phrase("Silhouette", "A shape can have at most %1 letters.").arg(mostLettersInShape));
    QFont font = fontFamily.isEmpty() ? QFont() : QFont(fontFamily);
    font.setPixelSize(letterPixels);
    font.setWeight(QFont::Black);
    font.setLetterSpacing(QFont::AbsoluteSpacing, letterPixels / 10.0); // Or the joins look like strokes.
    QPainterPath letters;
    for (const QString& text : linesOfWords(words)) {
        QPainterPath line;
        line.addText(0, 0, font, text);
        const QRectF ink = line.boundingRect();
        letters.addPath(line.translated(-ink.center().x(),
                                        letters.boundingRect().bottom() + letterPixels / 8.0 - ink.top()));
    }
    const QRect bounds = letters.boundingRect().toAlignedRect().marginsAdded(QMargins() + 10);
    QImage picture(bounds.size(), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.translate(-bounds.topLeft());
    painter.setPen(QPen(Qt::black, 5)); // Thin strokes would leave no room for a maze.
    painter.setBrush(Qt::black);
    painter.drawPath(letters);
    painter.end();
    return stencilOf(picture);
}

double leastSideOfWords(const Grid<bool>& stencil)
{
    constexpr double cellsForALetter = 14;
    constexpr double cellsForALine = 60;
    const auto [width, height] = stencil.size();
    return std::min(width, height) *
           std::max(cellsForALetter / letterPixels, cellsForALine / std::max(width, height));
}

Size sizeCovering(Shape shape, Vector2 extent)
{
    constexpr int sample = 100;
    const Vector2 ofSample = Topology({shape, {sample, sample}}).tiling().extent();
    return {std::max(3, roundedDown(extent.x * sample / ofSample.x + 0.5)),
            std::max(3, roundedDown(extent.y * sample / ofSample.y + 0.5))};
}

ScalableSpec scalable(const MazeSpec& plain, const Grid<bool>& stencil, double leastSide)
{
    return [=](double factor) {
        const Vector2 given = plain.topology->tiling().extent();
        const Vector2 pixels{1.0 * stencil.size().width, 1.0 * stencil.size().height};
        const double cellsForAPixel =
            std::min(longestScaledSide / std::max(pixels.x, pixels.y),
                     std::max(factor * std::sqrt(given.x * given.y / (pixels.x * pixels.y)),
                              leastSide / std::min(pixels.x, pixels.y)));
        GridSpec grid = plain.topology->spec();
        grid.size = sizeCovering(grid.shape, pixels * cellsForAPixel);
        if (grid.shape == Shape::Polar)
            grid.size.width = grid.size.height = std::max(grid.size.width, grid.size.height);
        MazeSpec shaped = plain;
        shaped.topology = topologyOf(grid);
        shaped.mask = std::make_shared<Plane<Tile>>(maskFrom(*shaped.topology, stencil));
        return shaped;
    };
}

Maze withStencil(const Maze& maze, const Grid<bool>& stencil, double leastSide)
{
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
