#include "editor/play/gamepads.h"

#include <QCoreApplication>

#include <condition_variable>

namespace gridwright {
namespace {

using namespace std::chrono_literals;

// A stick at rest is seldom quite in the middle.
constexpr double deadZone = 0.18;

Vector2 vectorOf(Direction direction)
{
    return {1.0 * offset(direction).x, 1.0 * offset(direction).y};
}

bool isSame(const PadState& a, const PadState& b)
{
    return a.buttons == b.buttons && (a.stick - b.stick).length() == 0;
}

} // namespace

Gamepads& Gamepads::instance()
{
    static Gamepads* const pads = [] {
        qAddPostRoutine([] { delete pads; });
        return new Gamepads;
    }();
    return *pads;
}

Gamepads::Gamepads() : m_thread([this](const std::stop_token& stop) { watch(stop); })
{
    connect(&m_repeat, &QTimer::timeout, this, [this] {
        m_repeat.start(110ms);
        emit repeated(m_repeating.first, m_repeating.second);
    });
}

Vector2 Gamepads::steering() const
{
    Vector2 sum;
    for (const auto& [state, held] : m_pads) {
        if (const double length = state.stick.length(); length > deadZone)
            sum = sum + state.stick * ((length - deadZone) / (1 - deadZone) / length);
        for (const Direction direction : allDirections)
            sum = sum + vectorOf(direction) * (state.buttons[static_cast<std::size_t>(direction)] ? 1 : 0);
    }
    return sum * (1 / std::max(1.0, sum.length()));
}

void Gamepads::watch(const std::stop_token& stop)
{
    GamepadReader reader;
    std::vector<PadState> known;
    std::mutex mutex;
    std::condition_variable_any sleep; // Unlike a plain sleep, it ends at a stop request.
    for (std::unique_lock lock(mutex); !stop.stop_requested();
         sleep.wait_for(lock, stop, known.empty() ? 250ms : 6ms, [] { return false; })) {
        if (std::vector<PadState> states = reader.read(); !std::ranges::equal(states, known, isSame)) {
            known = std::move(states);
            QMetaObject::invokeMethod(this, [this, known] { take(known); }, Qt::QueuedConnection);
        }
    }
}

void Gamepads::take(const std::vector<PadState>& states)
{
    const std::size_t before = m_pads.size();
    m_pads.resize(std::max(before, states.size()));
    for (int pad = 0; pad < count(); ++pad) // One that is pulled out lets go of its buttons.
        update(pad, pad < std::ssize(states) ? states[pad] : PadState());
    m_pads.resize(states.size());
    if (states.size() != before)
        emit countChanged();
}

void Gamepads::update(int pad, const PadState& state)
{
    const auto before = m_pads[pad].held;
    auto held = state.buttons;
    for (const Direction direction : allDirections) {
        // It lets go later than it presses, or a stick near the threshold would stutter. A push that is a
        // little askew presses one direction only.
        const auto index = static_cast<std::size_t>(direction);
        const double along = dot(state.stick, vectorOf(direction));
        if (before[index] ? along > 0.35 : along > std::max(0.55, 0.7 * state.stick.length()))
            held.set(index);
    }
    m_pads[pad] = {state, held};

    for (std::size_t index = 0; index < padButtonCount; ++index) {
        const auto button = static_cast<PadButton>(index);
        if (held[index] && !before[index]) {
            m_repeating = {pad, button};
            m_repeat.start(280ms);
            emit pressed(pad, button);
        } else if (before[index] && !held[index]) {
            if (m_repeating == std::pair(pad, button))
                m_repeat.stop();
            emit released(pad, button);
        }
    }
}

} // namespace gridwright
