#include "editor/render/chunk_cache.h"

#include <QtMath>

namespace gridwright {

void ChunkCache::paint(QPainter& painter, const BoardPainter& source, const PixelArea& area)
{
    if (area.scale != m_scale || &area.theme != m_theme || area.textHeight != m_textHeight)
        clear();
    m_scale = area.scale;
    m_textHeight = area.textHeight;
    m_theme = &area.theme;

    const QRect chunks = chunksUnder(area.pixels);
    for (int y = chunks.top(); y <= chunks.bottom(); ++y) {
        for (int x = chunks.left(); x <= chunks.right(); ++x) {
            const QRect pixels(x * side, y * side, side, side);
            if (!m_chunks.contains({x, y})) {
                QImage image(pixels.size(), QImage::Format_RGB32);
                image.fill(area.theme.backdrop);
                source.paintGround(image, {pixels, area.scale, area.theme, area.textHeight});
                m_chunks.insert({x, y}, new QImage(std::move(image)));
            }
            painter.drawImage(pixels.topLeft(), *m_chunks.object({x, y}));
        }
    }
}

void ChunkCache::invalidate(const QRect& cells)
{
    // A cell's walls, and its line to its parent, reach into its neighbours.
    const QRectF reach = cells.adjusted(-1, -1, 1, 1);
    const QRect chunks =
        chunksUnder(QRectF(reach.topLeft() * m_scale, reach.size() * m_scale).toAlignedRect());
    if (qint64{chunks.width()} * chunks.height() > mostChunks) {
        clear();
        return;
    }
    for (int y = chunks.top(); y <= chunks.bottom(); ++y) {
        for (int x = chunks.left(); x <= chunks.right(); ++x)
            m_chunks.remove({x, y});
    }
}

QRect ChunkCache::chunksUnder(const QRect& pixels)
{
    const auto chunkOf = [](int pixel) { return qFloor(pixel / static_cast<double>(side)); };
    return {QPoint(chunkOf(pixels.left()), chunkOf(pixels.top())),
            QPoint(chunkOf(pixels.right()), chunkOf(pixels.bottom()))};
}

} // namespace gridwright
