#include "editor/canvas/canvas_view.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/lesson_text.h"

#include <QCoreApplication>
#include <QFontInfo>
#include <QScrollBar>
#include <QWheelEvent>

namespace gridwright {
namespace {

constexpr double largestScale = 192;
constexpr int fitMargin = 14;

} // namespace

CanvasView::CanvasView(CanvasScene& scene) : QGraphicsView(&scene), m_scene(scene), m_banner(makeLabel())
{
    setLiveName(this, TR("Board"));
    setFrameShape(NoFrame);
    markAsLesson(this);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAcceptDrops(false); // Dropped files are the window's business.
    viewport()->setMouseTracking(true);

    m_banner->setParent(this);
    m_banner->setObjectName("banner");
    m_banner->setWordWrap(false);
    m_banner->hide();
    connect(&scene, &CanvasScene::bannerChanged, this, [this](const QString& text) {
        m_banner->setText(text);
        m_banner->setVisible(!text.isEmpty());
        placeBanner();
    });
    connect(&scene, &CanvasScene::boardResized, this, &CanvasView::followBoardSize);
    connect(&scene, &CanvasScene::followed, this, &CanvasView::follow);
    connect(&scene, &CanvasScene::heldChanged, this, &CanvasView::setHeld);
    connect(&scene, &CanvasScene::boardShifted, this, [this](Point by) { m_shift = m_shift + by; });
    connect(&scene, &CanvasScene::attentionDrawnTo, this,
            [this](QPointF position) { ensureVisible({position, QSizeF()}, 8, 8); });
}

void CanvasView::fit()
{
    const auto arranging = m_scene.arrangeView();
    setScale(snapped(fittingScale()));
    const double shift = rulerRoom() / pixelsToCell();
    centerOn((m_scene.boardSize().width - shift) / 2, (m_scene.boardSize().height - shift) / 2);
    m_isFitted = true;
    m_keptArea.reset();
}

std::optional<QRectF> CanvasView::shownArea() const
{
    if (m_isFitted || m_keptArea)
        return m_keptArea;
    return viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
}

void CanvasView::showArea(const QRectF& area)
{
    const auto arranging = m_scene.arrangeView();
    setScale(allowed(std::min(viewport()->width() / area.width(), viewport()->height() / area.height())));
    centerOn(area.center());
    m_isFitted = false;
    m_keptArea = area;
}

void CanvasView::changeEvent(QEvent* event)
{
    QGraphicsView::changeEvent(event);
    if (event->type() != QEvent::FontChange || !scene())
        return;
    m_scene.setFont(font());
    if (m_isFitted)
        fit();
}

void CanvasView::resizeEvent(QResizeEvent* event)
{
    const auto arranging = m_scene.arrangeView();
    QGraphicsView::resizeEvent(event);
    emit m_scene.viewResized(viewport()->size());
    if (m_isFitted)
        fit();
    else if (const auto area = m_keptArea)
        showArea(*area);
    else
        setScale(pixelsToCell());
    placeBanner();
}

void CanvasView::wheelEvent(QWheelEvent* event)
{
    // A touchpad sends many small turns.
    m_wheelAngle += event->angleDelta().y();
    if (const int notches = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep; notches != 0)
        zoomBy(notches, event->position());
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

void CanvasView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::MiddleButton) {
        QGraphicsView::mousePressEvent(event);
        return;
    }
    m_panFrom = event->pos();
    viewport()->setCursor(Qt::ClosedHandCursor);
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void CanvasView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panFrom)
        scrollBy(*std::exchange(m_panFrom, event->pos()) - event->pos());
    QGraphicsView::mouseMoveEvent(event);
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton) {
        m_panFrom.reset();
        viewport()->unsetCursor();
    }
    QGraphicsView::mouseReleaseEvent(event);
}

// Bare keys belong to the modes. Left alone, they would scroll whenever their action is disabled.
void CanvasView::keyPressEvent(QKeyEvent* event)
{
    constexpr int pixelsToKey = 48;
    if (const auto direction = directionOfKey(*event);
        direction && event->modifiers().testFlag(Qt::ShiftModifier))
        scrollBy(QPoint(offset(*direction).x, offset(*direction).y) * pixelsToKey);
    else
        QCoreApplication::sendEvent(&m_scene, event);
}

void CanvasView::leaveEvent(QEvent* event)
{
    m_scene.pointerLeft();
    QGraphicsView::leaveEvent(event);
}

void CanvasView::scrollContentsBy(int dx, int dy)
{
    if (!m_scene.isViewArranging()) {
        m_isFitted = false;
        m_keptArea.reset();
    }
    QGraphicsView::scrollContentsBy(dx, dy);
}

// It is left in every mode, so that the board stays put when the rulers come and go.
int CanvasView::rulerRoom() const
{
    return qRound(1.3 * QFontInfo(font()).pixelSize());
}

double CanvasView::fittingScale() const
{
    const int margins = 2 * fitMargin + rulerRoom();
    const QSizeF room = (viewport()->size() - QSize(margins, margins)).expandedTo({1, 1});
    const Size board = m_scene.boardSize();
    const int cellsAround = m_ignoresMargin ? 0 : 2 * m_margin;
    return std::min(room.width() / (board.width + cellsAround), room.height() / (board.height + cellsAround));
}

double CanvasView::allowed(double scale) const
{
    return snapped(std::clamp(scale, fittingScale() / 4, std::max(largestScale, 1.6 * fittingScale())));
}

// Whole device pixels to a cell, so that all cells and walls look alike.
double CanvasView::snapped(double scale) const
{
    const double pixels = scale * devicePixelRatio();
    return (pixels < 2 ? pixels : std::floor(pixels + 1e-6)) / devicePixelRatio();
}

void CanvasView::zoomBy(int notches, QPointF anchor)
{
    double scale = pixelsToCell() * std::pow(1.25, notches);
    if (notches > 0 && snapped(scale) <= pixelsToCell())
        scale = pixelsToCell() + 1 / devicePixelRatio();
    const QPointF held = viewportTransform().inverted().map(anchor);
    setScale(allowed(scale));
    m_keptArea.reset();
    scrollBy((viewportTransform().map(held) - anchor).toPoint());
    m_isFitted = false;
    if (m_followingScale)
        m_followingScale = pixelsToCell();
}

void CanvasView::setScale(double scale)
{
    setTransform(QTransform::fromScale(scale, scale));
    // The board can be panned anywhere, short of leaving the view.
    constexpr int keptInView = 40;
    const QSizeF slack =
        QSizeF((viewport()->size() - QSize(keptInView, keptInView)).expandedTo({0, 0})) / scale;
    const Size board = m_scene.boardSize();
    setSceneRect(QRectF(0, 0, board.width, board.height)
                     .adjusted(-slack.width(), -slack.height(), slack.width(), slack.height()));
}

void CanvasView::scrollBy(QPoint pixels)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pixels.y());
}

void CanvasView::followBoardSize()
{
    const Point shift = std::exchange(m_shift, {});
    if (!m_isHeld) {
        fit();
        return;
    }
    const auto arranging = m_scene.arrangeView();
    const QPointF corner = viewportTransform().map(QPointF());
    setScale(pixelsToCell());
    scrollBy((viewportTransform().map(QPointF(shift.x, shift.y)) - corner).toPoint());
}

void CanvasView::setHeld(bool isHeld)
{
    m_isHeld = isHeld;
    m_shift = {};
    if (!isHeld && m_isFitted)
        fit();
}

void CanvasView::follow(const QRectF& area)
{
    constexpr double leastComfortableScale = 16;
    constexpr double usualScale = 30;
    const auto arranging = m_scene.arrangeView();
    if (area.isNull() || fittingScale() >= leastComfortableScale) {
        if (std::exchange(m_followingScale, std::nullopt))
            fit();
        else if (!area.isNull() && !m_isFitted)
            ensureVisible(area);
        return;
    }
    m_followingScale = m_followingScale.value_or(usualScale);
    constexpr double cellsAround = 4;
    const QSizeF wanted = area.size() + QSizeF(2 * cellsAround, 2 * cellsAround);
    const double holding =
        std::min(viewport()->width() / wanted.width(), viewport()->height() / wanted.height());
    setScale(snapped(std::max(fittingScale(), std::min(*m_followingScale, holding))));

    // It stops at the board's edges.
    const QSizeF half =
        QSizeF(viewport()->size() - QSize(2 * fitMargin, 2 * fitMargin)) / (2 * pixelsToCell());
    const auto within = [](double middle, double reach, int length) {
        return 2 * reach >= length ? length / 2.0 : std::clamp(middle, reach, length - reach);
    };
    const Size board = m_scene.boardSize();
    centerOn(within(area.center().x(), half.width(), board.width),
             within(area.center().y(), half.height(), board.height));
    m_isFitted = false;
}

void CanvasView::placeBanner()
{
    m_banner->adjustSize();
    m_banner->move((width() - m_banner->width()) / 2, fitMargin);
}

} // namespace gridwright
