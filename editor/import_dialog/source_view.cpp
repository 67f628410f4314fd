#include "editor/import_dialog/source_view.h"

#include "editor/render/theme.h"
#include "editor/widgets/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace gridwright {
namespace {

constexpr double handleRadius = 6;
constexpr double viewMargin = 14;

// Clockwise and without a dent, or no grid could be laid over it.
bool isConvex(const QPolygonF& corners)
{
    return std::ranges::all_of(std::views::iota(0, 4), [&](int at) {
        const QPointF in = corners[(at + 1) % 4] - corners[at];
        const QPointF out = corners[(at + 2) % 4] - corners[(at + 1) % 4];
        return in.x() * out.y() - in.y() * out.x() > 4;
    });
}

std::optional<Direction> arrowOf(int key)
{
    constexpr std::array keys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const std::size_t place = std::ranges::find(keys, key) - keys.begin();
    return place < keys.size() ? std::optional(allDirections[place]) : std::nullopt;
}

} // namespace

SourceView::SourceView(bool hasMovableCorners) : m_hasMovableCorners(hasMovableCorners)
{
    setObjectName("source");
    setLiveName(this, TR("The source and its reading"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(420, 320);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SourceView::show(ReadingOverlay overlay)
{
    const QPolygonF dragged = m_overlay.corners;
    m_overlay = std::move(overlay);
    if (m_draggedCorner)
        m_overlay.corners = dragged;
    if (m_cursor && !m_overlay.cells.contains(*m_cursor))
        m_cursor.reset();
    update();
}

QTransform SourceView::sourceToWidget() const
{
    const QSizeF size = m_overlay.sourceSize;
    const double scale = m_zoom * std::min((width() - 2 * viewMargin) / size.width(),
                                           (height() - 2 * viewMargin) / size.height());
    const QPointF middle = QRectF(rect()).center() + m_pan;
    return QTransform::fromTranslate(middle.x(), middle.y())
        .scale(scale, scale)
        .translate(-size.width() / 2, -size.height() / 2);
}

QTransform SourceView::gridToWidget() const
{
    QTransform toSource;
    QTransform::squareToQuad(m_overlay.corners, toSource);
    return QTransform::fromScale(1.0 / m_overlay.cells.width, 1.0 / m_overlay.cells.height) * toSource *
           sourceToWidget();
}

double SourceView::cellSide() const
{
    return QLineF(placeOfCorner(0), placeOfCorner(1)).length() / m_overlay.cells.width;
}

QPointF SourceView::placeOf(Point cell) const
{
    return gridToWidget().map(QPointF(cell.x + 0.5, cell.y + 0.5));
}

QPointF SourceView::placeOfCorner(int corner) const
{
    return sourceToWidget().map(m_overlay.corners.value(corner));
}

std::optional<Point> SourceView::cellAt(QPointF place) const
{
    if (m_overlay.source.isNull())
        return std::nullopt;
    const QPointF inGrid = gridToWidget().inverted().map(place);
    const Point cell{roundedDown(inGrid.x()), roundedDown(inGrid.y())};
    return m_overlay.cells.contains(cell) ? std::optional(cell) : std::nullopt;
}

std::optional<int> SourceView::cornerAt(QPointF place) const
{
    for (int corner = 0; corner < m_overlay.corners.size() && m_hasMovableCorners; ++corner) {
        if (QLineF(place, placeOfCorner(corner)).length() <= 1.5 * handleRadius)
            return corner;
    }
    return std::nullopt;
}

void SourceView::paintEvent(QPaintEvent* /*event*/)
{
    const QPalette colours = palette();
    const Theme& theme = themeFor(colours);
    QPainter painter(this);
    painter.fillRect(rect(), theme.backdrop);
    if (m_overlay.source.isNull())
        return;
    painter.setTransform(sourceToWidget());
    const bool isEnlarged =
        painter.transform().m11() * m_overlay.sourceSize.width() > 2 * m_overlay.source.width();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !isEnlarged);
    painter.drawImage(QRectF({}, m_overlay.sourceSize), m_overlay.source);
    painter.setTransform(gridToWidget());
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          cellSide() * m_overlay.cells.width < m_overlay.walls.width());
    painter.drawImage(QRectF(0, 0, m_overlay.cells.width, m_overlay.cells.height), m_overlay.walls);
    painter.resetTransform();

    painter.setRenderHint(QPainter::Antialiasing);
    paintGridLines(painter);
    paintPieces(painter);
    painter.setPen(QPen(theme.accent, 2));
    painter.drawPolygon(sourceToWidget().map(m_overlay.corners));
    if (m_cursor)
        painter.drawPolygon(gridToWidget().map(QPolygonF(QRectF(m_cursor->x, m_cursor->y, 1, 1))));
    for (int corner = 0; corner < 4 && m_hasMovableCorners; ++corner) {
        const bool isHeld = corner == m_heldCorner;
        const double radius = isHeld ? 1.4 * handleRadius : handleRadius;
        painter.setBrush(isHeld ? theme.accent : QColor(Qt::white));
        painter.drawEllipse(placeOfCorner(corner), radius, radius);
    }
}

void SourceView::paintGridLines(QPainter& painter) const
{
    constexpr double smallestRuled = 8;
    if (cellSide() < smallestRuled)
        return;
    const QTransform transform = gridToWidget();
    const auto [width, height] = m_overlay.cells;
    painter.setPen(QColor(128, 140, 160, 120));
    for (int x = 1; x < width; ++x)
        painter.drawLine(transform.map(QLineF(x, 0, x, height)));
    for (int y = 1; y < height; ++y)
        painter.drawLine(transform.map(QLineF(0, y, width, y)));
}

// In a corner of its cell, so that what the source has there still shows.
void SourceView::paintPieces(QPainter& painter) const
{
    const double cell = cellSide();
    const int side = static_cast<int>(std::clamp(cell / 2, m_overlay.kind == Kind::Maze ? 18.0 : 8.0, 28.0));
    const double shift = std::max(0.0, (cell - side) / 2 - 1);
    std::map<Role, QImage> sprites;
    for (const auto& [place, role] : m_overlay.pieces) {
        if (!sprites.contains(role))
            sprites[role] = roleSprite(role, m_overlay.kind, qRound(side * devicePixelRatio()));
        painter.drawImage(
            QRectF(placeOf(place) + QPointF(shift - side / 2.0, shift - side / 2.0), QSizeF(side, side)),
            sprites[role]);
    }
}

void SourceView::moveCorner(int corner, QPointF place)
{
    // A little past the edge, for a picture that cuts off its outer wall.
    const QRectF room =
        QRectF({}, m_overlay.sourceSize * 1.1)
            .translated(-0.05 * m_overlay.sourceSize.width(), -0.05 * m_overlay.sourceSize.height());
    const QPointF inSource = sourceToWidget().inverted().map(place);
    QPolygonF corners = m_overlay.corners;
    corners[corner] = {std::clamp(inSource.x(), room.left(), room.right()),
                       std::clamp(inSource.y(), room.top(), room.bottom())};
    if (!isConvex(corners))
        return;
    m_overlay.corners = corners;
    emit cornersMoved(corners);
}

void SourceView::mousePressEvent(QMouseEvent* event)
{
    m_lastPointer = event->position();
    m_hasDragged = false;
    m_heldCorner.reset();
    m_draggedCorner = event->button() == Qt::LeftButton ? cornerAt(event->position()) : std::nullopt;
}

void SourceView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF place = event->position();
    if (!m_lastPointer) {
        m_cursor = cornerAt(place) ? std::nullopt : cellAt(place);
        const Qt::CursorShape overCell = m_cursor ? Qt::PointingHandCursor : Qt::ArrowCursor;
        setCursor(cornerAt(place) ? Qt::SizeAllCursor : overCell);
    } else if (m_draggedCorner) {
        moveCorner(*m_draggedCorner, place);
    } else if (m_hasDragged ||
               (place - *m_lastPointer).manhattanLength() >= QApplication::startDragDistance()) {
        m_hasDragged = true;
        m_pan += m_zoom > 1 ? place - *m_lastPointer : QPointF();
        m_lastPointer = place;
    }
    update();
}

void SourceView::mouseReleaseEvent(QMouseEvent* event)
{
    const bool isClick =
        m_lastPointer && !m_hasDragged && !m_draggedCorner && event->button() != Qt::MiddleButton;
    m_lastPointer.reset();
    m_draggedCorner.reset();
    if (const auto cell = cellAt(event->position()); cell && isClick)
        emit cellChosen(*(m_cursor = cell));
}

void SourceView::zoomBy(double factor, QPointF fixed)
{
    constexpr double mostZoom = 64;
    const double zoom = std::clamp(m_zoom * factor, 1.0, mostZoom);
    const QPointF arm = fixed - QRectF(rect()).center();
    m_pan = zoom == 1 ? QPointF() : arm - (arm - m_pan) * (zoom / m_zoom);
    m_zoom = zoom;
    update();
}

void SourceView::wheelEvent(QWheelEvent* event)
{
    zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void SourceView::bringIntoView(QPointF place)
{
    if (!QRectF(rect()).contains(place))
        m_pan += QRectF(rect()).center() - place;
    update();
}

// After the last corner, the arrow keys move from cell to cell again.
void SourceView::holdNextCorner()
{
    m_heldCorner = m_heldCorner == 3 ? std::nullopt : std::optional(m_heldCorner.value_or(-1) + 1);
    m_cursor.reset();
    bringIntoView(m_heldCorner ? placeOfCorner(*m_heldCorner) : QRectF(rect()).center());
}

// A corner moves by pixels of the screen, so that zooming in makes the steps finer.
void SourceView::moveByKey(Direction way, bool isFar)
{
    if (m_heldCorner) {
        const QPointF step(offset(way).x, offset(way).y);
        moveCorner(*m_heldCorner, placeOfCorner(*m_heldCorner) + step * (isFar ? 10 : 1));
        bringIntoView(placeOfCorner(*m_heldCorner));
        return;
    }
    const Point next = m_cursor ? *m_cursor + way : Point();
    m_cursor = m_overlay.cells.contains(next) ? next : m_cursor;
    bringIntoView(placeOf(*m_cursor));
}

void SourceView::keyPressEvent(QKeyEvent* event)
{
    if (m_overlay.source.isNull()) {
        QWidget::keyPressEvent(event);
    } else if (const auto arrow = arrowOf(event->key())) {
        moveByKey(*arrow, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->key() == Qt::Key_C && m_hasMovableCorners) {
        holdNextCorner();
    } else if (event->key() == Qt::Key_Space && m_cursor) {
        emit cellChosen(*m_cursor);
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Minus) {
        const QPointF middle = m_cursor ? placeOf(*m_cursor) : QRectF(rect()).center();
        zoomBy(event->key() == Qt::Key_Plus ? 1.5 : 1 / 1.5,
               m_heldCorner ? placeOfCorner(*m_heldCorner) : middle);
    } else {
        event->ignore();
    }
}

} // namespace gridwright
