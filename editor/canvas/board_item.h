#pragma once

#include "editor/render/chunk_cache.h"

#include <QGraphicsItem>

namespace gridwright {

// The whole board as one item. An item for each cell would take seconds a frame on a large maze.
class BoardItem : public QGraphicsItem {
public:
    BoardItem();

    // Also for a painter whose board has changed all over.
    void setPainter(const BoardPainter* painter);
    void invalidate(const QRect& cells);

    Size boardSize() const { return m_size; }
    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const BoardPainter* m_painter = nullptr;
    Size m_size{1, 1};
    ChunkCache m_chunks;
};

} // namespace gridwright
