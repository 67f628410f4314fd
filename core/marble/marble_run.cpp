#include "core/marble/marble_run.h"

#include "core/maze/geometry.h"
#include "core/maze/weave.h"

namespace gridwright {
namespace {

// These give a top speed of about four cells a second, a stop within a cell, and the strength for the
// steepest ramp.
constexpr double fullPush = 13;
constexpr float dragWhilePushed = 2.2F;
constexpr float dragWhileCoasting = 4.5F;
constexpr float dragForEachCost = 0.7F;

constexpr double secondsOfRide = 0.8;
constexpr double secondsOfFall = 0.7;

QVector3D levelPartOf(QVector3D vector)
{
    return {vector.x(), 0, vector.z()};
}

} // namespace

MarbleRun::MarbleRun(std::shared_ptr<const Course> course)
    : m_course(std::move(course)),
      m_maze(m_course->maze),
      m_layout(m_maze),
      m_marble(m_maze, m_course->model, m_course->marbleRadius),
      m_cell(*m_maze.endpoints.start),
      m_centre(m_cell),
      m_checkpoint(m_cell)
{
    m_marble.putOn(m_cell);
}

void MarbleRun::steer(Vector2 push)
{
    m_push = push * (1 / std::max(1.0, push.length()));
    m_hasStarted = m_hasStarted || push.length() > 0;
}

bool MarbleRun::canTakeLift(bool isUp) const
{
    const Topology& topology = m_maze.topology();
    return m_phase == Phase::Rolling && topology.floors() > 1 &&
           m_maze.passage(m_cell, isUp ? topology.up() : topology.down());
}

void MarbleRun::takeLift(bool isUp)
{
    if (!canTakeLift(isUp))
        return;
    const Topology& topology = m_maze.topology();
    m_ride = {m_cell, topology.follow(m_cell, isUp ? topology.up() : topology.down()).cell};
    m_phase = Phase::Boarding;
    m_hasStarted = true;
}

void MarbleRun::advance(double seconds)
{
    m_unspent += seconds;
    while (m_unspent >= MarblePhysics::secondsAStep) {
        m_unspent -= MarblePhysics::secondsAStep;
        if (m_hasStarted)
            step();
    }
}

void MarbleRun::step()
{
    m_steps += m_phase == Phase::Arrived ? 0 : 1;
    switch (m_phase) {
    case Phase::Rolling:
        roll();
        break;
    case Phase::Boarding:
        board();
        break;
    case Phase::Riding:
        rideLift();
        break;
    case Phase::Falling:
        fall();
        break;
    case Phase::Arrived:
        rollToMiddle();
        break;
    }
}

void MarbleRun::roll()
{
    const Vector2 push = m_push * fullPush;
    const float drag = (m_push.length() > 0 ? dragWhilePushed : dragWhileCoasting) +
                       dragForEachCost * static_cast<float>(m_maze.costOf(m_cell) - 1);
    m_marble.step({static_cast<float>(push.x), 0, static_cast<float>(push.y)}, drag);
    followMarble();
    if (m_phase == Phase::Rolling && m_maze.endpoints.isGoal(m_cell))
        m_phase = Phase::Arrived;
}

void MarbleRun::rollToMiddle()
{
    m_marble.setHorizontalVelocity(levelPartOf(m_layout.positionOf(m_cell) - m_marble.position()) * 12);
    m_marble.step({}, 0);
}

void MarbleRun::board()
{
    rollToMiddle();
    followMarble();
    const bool isInMiddle = levelPartOf(m_layout.positionOf(m_cell) - m_marble.position()).length() < 0.04F;
    if (m_phase == Phase::Boarding && isInMiddle) {
        m_phase = Phase::Riding;
        m_marble.removePieces();
    }
}

void MarbleRun::rideLift()
{
    m_ride.progress = std::min(1.0, m_ride.progress + MarblePhysics::secondsAStep / secondsOfRide);
    m_marble.setPlate(static_cast<float>(m_ride.to > m_ride.from ? m_ride.travelled() : -m_ride.travelled()));
    rollToMiddle();
    if (m_ride.progress == 1) {
        m_marble.setPlate(std::nullopt);
        m_centre = m_ride.to;
        m_marble.centreOn(m_centre);
        enter(m_centre);
        m_phase = Phase::Rolling;
    }
}

void MarbleRun::fall()
{
    m_marble.step({}, 0);
    m_fallenFor += MarblePhysics::secondsAStep;
    if (m_fallenFor >= secondsOfFall) {
        m_cell = m_centre = m_checkpoint;
        m_marble.putOn(m_cell);
        m_phase = Phase::Rolling;
    }
}

// A fast marble could skim the gap between two paths, or drop from a bridge to the path below. The maze has a
// wall there, so it falls all the same.
void MarbleRun::followMarble()
{
    const Topology& topology = m_maze.topology();
    const int floor = topology.floorOf(m_cell);
    const CellId centre = m_layout.cellUnder(m_marble.position(), floor);
    const double height = m_marble.position().y() - static_cast<float>(floor);
    if (centre == noCell || height < (topology.isWeave() ? -bridgeRise : 0)) {
        startFalling();
        return;
    }
    if (std::exchange(m_centre, centre) != centre)
        m_marble.centreOn(centre);

    const auto tunnel = tunnelUnder(m_maze, centre);
    const QVector3D fromMiddle = m_marble.position() - m_layout.positionOf(centre);
    // A bridge's ramps lie across the underpass's, so outside the hub the direction tells the two apart.
    const bool isOnHub = std::max(std::abs(fromMiddle.x()), std::abs(fromMiddle.z())) < 0.5F;
    const bool isAlongTunnel = (std::abs(fromMiddle.x()) > std::abs(fromMiddle.z())) == (tunnel == rightSide);
    if (tunnel && (isOnHub ? height < bridgeRise : isAlongTunnel)) {
        const auto isMouth = [&](int side) {
            return topology.link(centre, static_cast<Port>(side)).cell == m_cell;
        };
        if (!isMouth(*tunnel) && !isMouth(*tunnel + 2) && (m_cell != centre || height < bridgeRise))
            startFalling();
    } else if (isJoined(m_cell, centre)) {
        enter(centre);
    } else {
        startFalling();
    }
}

bool MarbleRun::isJoined(CellId from, CellId to) const
{
    const auto isPassage = [this](CellId cell, CellId next) {
        return std::ranges::any_of(portsIn(m_maze.ports()[cell]),
                                   [&](Port port) { return m_maze.passage(cell, port).cell == next; });
    };
    if (from == to || isPassage(from, to))
        return true;
    // In a room, one step can cross a corner.
    const Geometry geometry(m_maze.topology());
    const std::vector<CellId> way = geometry.cellsAlong(geometry.centreOf(from), geometry.centreOf(to));
    return std::ranges::adjacent_find(way, std::not_fn(isPassage)) == way.end();
}

void MarbleRun::enter(CellId cell)
{
    m_cell = cell;
    if (m_course->isCheckpoint(cell))
        m_checkpoint = cell;
}

void MarbleRun::startFalling()
{
    m_phase = Phase::Falling;
    m_fallenFor = 0;
    ++m_falls;
    m_marble.removePieces();
    m_marble.setHorizontalVelocity(m_marble.velocity() * 0.15F);
}

} // namespace gridwright
