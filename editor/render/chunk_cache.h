#pragma once

#include "editor/render/board_painter.h"

#include <QCache>

namespace gridwright {

// Keeps a board's ground as square pictures at the current scale, so that panning only copies pixels.
class ChunkCache {
public:
    void paint(QPainter& painter, const BoardPainter& source, const PixelArea& area);

    void invalidate(const QRect& cells);
    void clear() { m_chunks.clear(); }

private:
    static constexpr int side = 128;
    static constexpr int mostChunks = 1024; // 64 MB, and more than a 4K screen shows.

    static QRect chunksUnder(const QRect& pixels);

    QCache<QPoint, QImage> m_chunks{mostChunks};
    double m_scale = 0;
    double m_textHeight = 0;
    const Theme* m_theme = nullptr;
};

} // namespace gridwright
