#pragma once

#include "core/base/point.h"

#include <QKeyEvent>
#include <QPointF>

namespace gridwright {

inline std::optional<Direction> directionOfKey(const QKeyEvent& event)
{
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    for (const Direction direction : allDirections) {
        if (event.key() == arrows[static_cast<std::size_t>(direction)])
            return direction;
    }
    return std::nullopt;
}

enum class Gesture : std::uint8_t { Draw, Erase }; // The left button, and the right.

// Receives the canvas's mouse and key events. Positions are in scene coordinates, and may lie off the board.
class CanvasInput {
public:
    virtual ~CanvasInput() = default;

    // A stroke is one press, any number of drags, and one release. Other buttons are ignored meanwhile.
    virtual void pressed(QPointF /*position*/, Gesture /*gesture*/) {}
    virtual void dragged(QPointF /*position*/) {}
    virtual void released() {}

    // For every move of the pointer, during a stroke too.
    virtual void hovered(QPointF /*position*/) {}

    // Whether the key was used.
    virtual bool keyPressed(const QKeyEvent& /*event*/) { return false; }
    virtual void keyReleased(const QKeyEvent& /*event*/) {}

    // Keys that are held will not be heard to come up.
    virtual void keyboardLost() {}
};

} // namespace gridwright
