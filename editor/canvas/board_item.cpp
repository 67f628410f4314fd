#include "editor/canvas/board_item.h"

#include <QFontInfo>
#include <QGraphicsScene>
#include <QStyleOptionGraphicsItem>

namespace gridwright {

BoardItem::BoardItem()
{
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
}

void BoardItem::setPainter(const BoardPainter* painter)
{
    m_painter = painter;
    if (painter && painter->boardSize() != m_size) {
        prepareGeometryChange();
        m_size = painter->boardSize();
    }
    m_chunks.clear();
    update();
}

void BoardItem::invalidate(const QRect& cells)
{
    m_chunks.invalidate(cells);
    update();
}

QRectF BoardItem::boundingRect() const
{
    const double forRulers = 1 + std::max(m_size.width, m_size.height) / 3.0;
    return QRectF(0, 0, m_size.width, m_size.height).adjusted(-forRulers, -forRulers, 1, 1);
}

void BoardItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    if (!m_painter)
        return;
    // From here on one unit is one device pixel, which keeps walls crisp at any pixel ratio.
    const double ratio = painter->device()->devicePixelRatio();
    const QTransform view = painter->worldTransform();
    const double scale = view.m11() * ratio;
    const QRect pixels = QTransform::fromScale(scale, scale).mapRect(option->exposedRect).toAlignedRect();
    const PixelArea area{pixels.adjusted(-2, -2, 2, 2), scale, themeFor(scene()->palette()),
                         QFontInfo(scene()->font()).pixelSize() * ratio};
    PixelArea ground = area;
    ground.pixels &= area.rectOf(m_size).marginsAdded(QMargins() + (qCeil(scale) + 2));

    painter->save();
    painter->setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio)
                                   .translate(qRound(view.dx() * ratio), qRound(view.dy() * ratio)));
    if (drawsVectors(*painter))
        m_painter->paintGroundAsShapes(*painter, ground);
    else if (!ground.pixels.isEmpty())
        m_chunks.paint(*painter, *m_painter, ground);
    m_painter->paintPieces(*painter, area);
    painter->restore();
}

} // namespace gridwright
