#pragma once

#include "editor/play/gamepad_reader.h"

#include <QObject>
#include <QTimer>

#include <thread>

namespace gridwright {

// The gamepads and joysticks that are plugged in, watched by a thread of their own. Pads count from 0. A
// stick that is pushed far enough also presses a direction, so it serves games that move a cell at a time.
class Gamepads : public QObject {
    Q_OBJECT

public:
    // The first call starts the thread.
    static Gamepads& instance();

    int count() const { return static_cast<int>(m_pads.size()); }

    bool isHeld(int pad, PadButton button) const
    {
        return m_pads[pad].held[static_cast<std::size_t>(button)];
    }

    // Of all pads together, by stick or by direction buttons. Its length is at most 1.
    Vector2 steering() const;

signals:
    void countChanged();
    void pressed(int pad, gridwright::PadButton button);
    // As a held key does.
    void repeated(int pad, gridwright::PadButton button);
    void released(int pad, gridwright::PadButton button);

private:
    struct Pad {
        PadState state;
        std::bitset<padButtonCount> held; // With the stick's directions.
    };

    Gamepads();

    void watch(const std::stop_token& stop);
    void take(const std::vector<PadState>& states);
    void update(int pad, const PadState& state);

    std::vector<Pad> m_pads;
    QTimer m_repeat;
    std::pair<int, PadButton> m_repeating;
    std::jthread m_thread;
};

} // namespace gridwright
