#pragma once

#include "core/trace/step_block.h"

#include <QDeadlineTimer>
#include <QObject>

namespace gridwright {

// Anything that the transport can move through: an algorithm's run, or a solution.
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

    bool isAtEnd() const { return isLengthFinal() && position() == length(); }

signals:
    // The position, the length or the state at the position has changed.
    void changed();
};

} // namespace gridwright
