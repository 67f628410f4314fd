#include "editor/play/marble/marble_view.h"

#include "editor/model_view/model_form.h"
#include "editor/model_view/props.h"
#include "editor/play/counter_card.h"
#include "editor/play/gamepads.h"
#include "editor/play/marble/marble_game.h"
#include "editor/play/maze/keypad.h"
#include "editor/widgets/controls.h"

#include <QApplication>
#include <QMouseEvent>
#include <QtMath>

namespace gridwright {
namespace {

constexpr float usualDistance = 13;

// The place of a key among those of either player: four directions, and then up and down.
std::optional<std::size_t> roleOfKey(int key)
{
    for (const Keypad::Keys& keys : {Keypad::arrows, Keypad::letters}) {
        if (const auto* found = std::ranges::find(keys, key); found != keys.end())
            return found - keys.begin();
    }
    return std::nullopt;
}

ModelScene::Actor actorAt(SharedMesh mesh, QVector3D position, QVector3D scale, const QQuaternion& turn = {})
{
    QMatrix4x4 transform;
    transform.translate(position);
    transform.rotate(turn);
    transform.scale(scale);
    return {std::move(mesh), transform};
}

ModelScene::Actor plateOf(const Course& course, CellId cell, float raisedBy, float width)
{
    const Placement& plate = course.model.placementsOf(cell).back();
    return actorAt(course.model.meshes[plate.mesh], plate.position + QVector3D(0, raisedBy, 0),
                   {width, 1, width}, QQuaternion::fromAxisAndAngle(0, 1, 0, qRadiansToDegrees(plate.turn)));
}

} // namespace

MarbleView::MarbleView(MarbleGame& game) : m_game(game), m_banner(makeLabel())
{
    setObjectName("marbleView");
    setLiveName(this, TR("Marble run"));
    editScene().camera = {.distance = usualDistance, .pitch = 72};
    m_banner->setParent(this);
    m_banner->setObjectName("banner");
    m_banner->setWordWrap(false);
    m_banner->hide();

    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(std::chrono::milliseconds(16));
    connect(&m_frames, &QTimer::timeout, this, &MarbleView::tick);
    connect(&game, &MarbleGame::runChanged, this, &MarbleView::followGame);
    onLanguageChange(this, [this] { showBanner(); });
}

void MarbleView::zoomBy(double notches)
{
    Camera& camera = editScene().camera;
    camera.distance = std::clamp(camera.distance * static_cast<float>(std::pow(0.85, notches)), 4.0F, 60.0F);
}

void MarbleView::fit()
{
    editScene().camera.distance = usualDistance;
}

void MarbleView::focusOutEvent(QFocusEvent* /*event*/)
{
    m_heldKeys.clear();
    m_pointer.reset();
}

void MarbleView::hideEvent(QHideEvent* /*event*/)
{
    m_frames.stop();
}

void MarbleView::keyPressEvent(QKeyEvent* event)
{
    const auto role = roleOfKey(event->key());
    if (!role)
        ModelView::keyPressEvent(event);
    else if (*role < allDirections.size())
        m_heldKeys += event->key();
    else if (!event->isAutoRepeat())
        m_game.takeLift(*role == allDirections.size());
}

void MarbleView::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat())
        m_heldKeys -= event->key();
}

void MarbleView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_pointer)
        m_pointer = event->position();
}

void MarbleView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_pointer = event->position();
    else if (event->button() == Qt::RightButton)
        m_game.takeLift(m_game.lastLiftWentUp());
}

void MarbleView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_pointer.reset();
}

void MarbleView::resizeEvent(QResizeEvent* event)
{
    showBanner();
    ModelView::resizeEvent(event);
}

void MarbleView::showEvent(QShowEvent* event)
{
    followGame();
    m_sinceFrame.start();
    m_frames.start();
    ModelView::showEvent(event);
}

void MarbleView::followGame()
{
    if (!isVisible()) {
        showMessage(TR("Building the model…")); // That lets go of the old course.
        return;
    }
    if (const MarbleRun* run = m_game.run()) {
        if (!m_marble) {
            m_marble = std::make_shared<const Mesh>(marbleMesh());
            m_checkpoint = std::make_shared<const Mesh>(reachedCheckpointMesh());
        }
        ModelScene& scene = editScene();
        scene.models = m_game.scenery();
        scene.bounds = m_game.bounds();
        // Higher walls would hide the marble.
        scene.wallHeight = static_cast<float>(std::min(ModelPreferences::value().wallHeight, 0.42) +
                                              (run->course().maze.topology().isWeave() ? bridgeRise : 0));
        showRun(*run, focusOf(*run));
    } else if (!m_game.failure().isEmpty()) {
        showMessage(m_game.failure());
    } else {
        m_game.prepare();
    }
    showBanner();
}

void MarbleView::tick()
{
    constexpr double longestFrame = 0.1;
    const double seconds = std::min(longestFrame, static_cast<double>(m_sinceFrame.nsecsElapsed()) / 1e9);
    m_sinceFrame.start();
    if (!m_game.run() || picture().isNull() || QApplication::activeWindow() != window())
        return;
    m_game.advance(seconds, steering());
    showBanner();

    const MarbleRun& run = *m_game.run();
    const QVector3D lag = focusOf(run) - scene().camera.target;
    const bool isStill =
        lag.length() < 0.005F && run.marble().position().distanceToPoint(scene().marble.toVector3D()) < 1e-4F;
    if (!isStill || run.phase() == MarbleRun::Phase::Riding || !scene().platesAway.empty())
        showRun(run, scene().camera.target + lag * static_cast<float>(1 - std::exp(-5 * seconds)));
}

// The camera leads the marble a little, and does not follow it down when it falls. Near the rim it hangs
// back, so that the maze fills the picture.
QVector3D MarbleView::focusOf(const MarbleRun& run) const
{
    QVector3D focus = run.marble().position() + run.marble().velocity() * 0.2F;
    if (run.phase() != MarbleRun::Phase::Riding)
        focus.setY(static_cast<float>(run.course().maze.topology().floorOf(run.cell())));
    const Bounds& bounds = scene().bounds;
    for (const int axis : {0, 2}) {
        const float inset = scene().camera.distance * (axis == 0 ? 0.24F * aspect() : 0.24F);
        const float play = std::max(0.0F, (bounds.most - bounds.least)[axis] / 2 - inset);
        focus[axis] = std::clamp(focus[axis], bounds.centre()[axis] - play, bounds.centre()[axis] + play);
    }
    return focus;
}

Vector2 MarbleView::steering() const
{
    Vector2 push = Gamepads::instance().steering();
    for (const int key : m_heldKeys) {
        const Point way = offset(allDirections[*roleOfKey(key)]);
        push = push + Vector2{1.0 * way.x, 1.0 * way.y};
    }
    if (m_pointer) { // The further from the marble, the harder.
        const QVector3D seen = scene().camera.matrix(aspect(), 1).map(m_game.run()->marble().position());
        const QPointF away =
            *m_pointer - QPointF((1.0 + seen.x()) * width() / 2, (1.0 - seen.y()) * height() / 2);
        push = push + Vector2{away.x(), away.y()} * (5.0 / height());
    }
    return push;
}

void MarbleView::showRun(const MarbleRun& run, QVector3D cameraTarget)
{
    const Course& course = run.course();
    const Topology& topology = course.maze.topology();
    ModelScene& scene = editScene();
    scene.camera.target = cameraTarget;
    scene.marble = {run.marble().position(), course.marbleRadius};
    scene.actors = {actorAt(m_marble, run.marble().position(), QVector3D(1, 1, 1) * course.marbleRadius,
                            run.marble().orientation())};
    scene.platesAway.clear();
    scene.lowestFloor = scene.highestFloor = topology.floorOf(run.cell());

    if (run.phase() == MarbleRun::Phase::Riding) {
        // The upper floor is in sight only while the marble is near it.
        const MarbleRun::Ride& ride = run.ride();
        const auto share = static_cast<float>(ride.travelled());
        const bool isUp = ride.to > ride.from;
        scene.lowestFloor = topology.floorOf(std::min(ride.from, ride.to));
        scene.highestFloor = scene.lowestFloor + ((isUp ? share : 1 - share) > 0.7F ? 1 : 0);
        scene.platesAway = {ride.from, ride.to};
        scene.actors.push_back(plateOf(course, ride.from, isUp ? share : -share, 1));
        if (!isUp)
            scene.actors.push_back(plateOf(course, ride.to, 0, std::max(0.01F, 1 - share)));
    } else if (course.isCheckpoint(run.checkpoint()) &&
               topology.floorOf(run.checkpoint()) == scene.lowestFloor) {
        scene.actors.push_back(
            actorAt(m_checkpoint, Layout(course.maze).surfaceOf(run.checkpoint()), {1, 1, 1}));
    }
}

void MarbleView::showBanner()
{
    QString text;
    if (const MarbleRun* run = m_game.run()) {
        const bool goesUp = run->canTakeLift(true);
        const bool goesDown = run->canTakeLift(false);
        if (run->phase() == MarbleRun::Phase::Arrived)
            text =
                (m_game.isNewBest() ? tr("%1, your best!") : tr("Goal in %1")).arg(clockText(run->seconds()));
        else if (goesUp && goesDown)
            text = tr("Lift: Page Up or Page Down");
        else if (goesUp || goesDown)
            text = goesUp ? tr("Lift: Page Up") : tr("Lift: Page Down");
    }
    m_banner->setText(text);
    m_banner->setVisible(!text.isEmpty());
    m_banner->adjustSize();
    m_banner->move((width() - m_banner->width()) / 2, 14);
}

} // namespace gridwright
