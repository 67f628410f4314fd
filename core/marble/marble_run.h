#pragma once

#include "core/marble/course.h"
#include "core/marble/marble_physics.h"
#include "core/model/layout.h"

namespace gridwright {

// The rules of one marble run: steering, lifts, falls, checkpoints and the clock. It moves in fixed steps, so
// the same steering gives the same run at any frame rate.
class MarbleRun {
public:
    enum class Phase : std::uint8_t {
        Rolling,
        Boarding, // A lift draws the marble to its middle.
        Riding,
        Falling,
        Arrived,
    };

    // The plate of `from` carries the marble, while that of `to` makes way.
    struct Ride {
        CellId from;
        CellId to;
        double progress = 0; // From 0 to 1.

        // The share of the way, which starts and ends gently.
        double travelled() const { return progress * progress * (3 - 2 * progress); }
    };

    explicit MarbleRun(std::shared_ptr<const Course> course);

    // East and south, with a length of at most 1. The clock starts at the first push.
    void steer(Vector2 push);

    // Whether the marble is in the cell of a lift that goes this way.
    bool canTakeLift(bool isUp) const;
    // Does nothing if it cannot.
    void takeLift(bool isUp);

    // Lets this much time pass. What is less than a step is kept for the next call.
    void advance(double seconds);

    const Course& course() const { return *m_course; }
    Phase phase() const { return m_phase; }
    const MarblePhysics& marble() const { return m_marble; }
    // In an underpass, it is still the cell that the marble came from.
    CellId cell() const { return m_cell; }
    // Where it comes back after a fall.
    CellId checkpoint() const { return m_checkpoint; }
    // Only while the phase is Riding.
    const Ride& ride() const { return m_ride; }
    double seconds() const { return static_cast<double>(m_steps) * MarblePhysics::secondsAStep; }
    int falls() const { return m_falls; }

private:
    void step();
    void roll();
    void rollToMiddle();
    void board();
    void rideLift();
    void fall();
    void followMarble();
    bool isJoined(CellId from, CellId to) const;
    void enter(CellId cell);
    void startFalling();

    std::shared_ptr<const Course> m_course;
    const Maze& m_maze;
    Layout m_layout;
    MarblePhysics m_marble;

    Phase m_phase = Phase::Rolling;
    CellId m_cell;
    CellId m_centre; // The cell that the marble is above or below.
    CellId m_checkpoint;
    Ride m_ride{noCell, noCell};
    Vector2 m_push;
    bool m_hasStarted = false;
    std::int64_t m_steps = 0;
    double m_unspent = 0;
    double m_fallenFor = 0;
    int m_falls = 0;
};

} // namespace gridwright
