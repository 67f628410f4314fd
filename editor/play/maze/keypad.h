#pragma once

#include "core/base/point.h"

#include <QKeyEvent>
#include <QObject>

namespace gridwright {

// One player's keys. It repeats a held key by its own clock: the keyboard's would repeat only the last key
// pressed, and so let one player stop the other.
class Keypad : public QObject {
    Q_OBJECT

public:
    // Up, right, down, left, upstairs, downstairs.
    using Keys = std::array<Qt::Key, 6>;
    static constexpr Keys letters{Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A, Qt::Key_E, Qt::Key_Q};
    static constexpr Keys arrows{Qt::Key_Up,   Qt::Key_Right,  Qt::Key_Down,
                                 Qt::Key_Left, Qt::Key_PageUp, Qt::Key_PageDown};

    explicit Keypad(const Keys& keys) : m_keys(keys) {}

    // Whether the key is one of its own.
    bool press(const QKeyEvent& event);
    void release(const QKeyEvent& event);
    // For a gamepad, which stands in for the keys.
    void hold(Direction way);
    void letGo(Direction way) { std::erase(m_held, way); }
    void releaseAll() { m_held.clear(); }

    // Lets this much time pass.
    void advance(double seconds);

signals:
    // The ways of the keys that are held, the latest first. A player who holds two takes whichever is open.
    void steered(const std::vector<gridwright::Direction>& ways);
    void climbed(bool isUp);

private:
    Keys m_keys;
    std::vector<Direction> m_held;
    double m_untilRepeat = 0;
};

} // namespace gridwright
