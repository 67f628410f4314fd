#pragma once

#include "core/trace/step_block.h"

#include <QDeadlineTimer>
#include <QObject>

namespace gridwright {

// Anything that a playhead can move through: an algorithm's run, or a solution.
class Playback : public QObject {
    Q_OBJECT

public:
    virtual StepCount position() const = 0;

    // It grows until isLengthFinal().
    virtual StepCount length() const = 0;
    virtual bool isLengthFinal() const = 0;

    // Moves towards `target` until `deadline`, or until the steps in hand run out. It never waits: call it
    // again later to go further.
    virtual void seek(StepCount target, QDeadlineTimer deadline) = 0;

    // Where a move to `target` should end, if some steps are not worth stopping on. `direction` is 1 or -1.
    virtual StepCount landingFor(StepCount target, int /*direction*/) const { return target; }

    bool isAtEnd() const { return isLengthFinal() && position() == length(); }

signals:
    // The position, the length or the state at the position has changed.
    void changed();

    // Whoever is moving it should stop at this position.
    void interrupted(gridwright::StepCount position);
};

} // namespace gridwright
