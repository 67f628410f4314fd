#include "editor/play/maze/keypad.h"

#include <algorithm>

namespace gridwright {

namespace {

constexpr double firstRepeat = 0.18;
constexpr double laterRepeats = 0.1;

} // namespace

bool Keypad::press(const QKeyEvent& event)
{
    const std::size_t index = std::ranges::find(m_keys, event.key()) - m_keys.begin();
    if (index == m_keys.size() || event.isAutoRepeat())
        return index < m_keys.size();
    if (index >= allDirections.size()) {
        emit climbed(index == allDirections.size());
        return true;
    }
    hold(allDirections[index]);
    return true;
}

void Keypad::hold(Direction way)
{
    letGo(way);
    m_held.insert(m_held.begin(), way);
    m_untilRepeat = firstRepeat;
    emit steered({way});
}

void Keypad::release(const QKeyEvent& event)
{
    if (!event.isAutoRepeat())
        std::erase_if(m_held,
                      [&](Direction way) { return m_keys[static_cast<std::size_t>(way)] == event.key(); });
}

void Keypad::advance(double seconds)
{
    if (m_held.empty())
        return;
    m_untilRepeat -= seconds;
    if (m_untilRepeat <= 0) {
        m_untilRepeat += laterRepeats;
        emit steered(std::vector(m_held));
    }
}

} // namespace gridwright
