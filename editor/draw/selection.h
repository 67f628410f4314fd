#pragma once

#include "core/base/symmetry.h"

#include <QMimeData>
#include <QPolygonF>

#include <memory>

namespace gridwright {

// A part of a board that floats over the rest. Each change rewrites the document from the board as it was
// when the part was chosen, so whatever the part passes over comes back.
class Selection {
public:
    virtual ~Selection() = default;

    virtual QPolygonF outline() const = 0;
    virtual std::unique_ptr<QMimeData> copy() const = 0;

    // Whether some of it lies off a board that cannot grow.
    virtual bool overhangs() const { return false; }

    // How far it lies from where it was chosen. It is set to the nearest that the grid allows.
    virtual QPointF offset() const = 0;
    virtual void setOffset(QPointF offset) = 0;
    virtual void nudge(Direction direction) = 0;
    virtual void turn(Turn turn) = 0;
    // It is not to be used afterwards.
    virtual void erase() = 0;
};

} // namespace gridwright
