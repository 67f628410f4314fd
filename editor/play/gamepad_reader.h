#pragma once

#include "core/base/point.h"
#include "core/base/vector2.h"

#include <bitset>
#include <memory>
#include <optional>
#include <vector>

namespace gridwright {

// The first four are in the order of Direction.
enum class PadButton : std::uint8_t { Up, Right, Down, Left, South, East, West, North, Start };
inline constexpr std::size_t padButtonCount = 9;

inline std::optional<Direction> directionOf(PadButton button)
{
    return button <= PadButton::Left ? std::optional(static_cast<Direction>(button)) : std::nullopt;
}

struct PadState {
    Vector2 stick = {}; // Right and down, from -1 to 1.
    std::bitset<padButtonCount> buttons = {};
};

// Reads gamepads and plain joysticks through SDL. It loads the library itself, because SDL brings fifty
// others, which start-up must not wait for. Use it on one thread.
class GamepadReader {
public:
    GamepadReader();
    ~GamepadReader();

    // One for each that is plugged in now, the earliest first. None if SDL cannot be loaded.
    std::vector<PadState> read();

private:
    class Sdl;
    std::unique_ptr<Sdl> m_sdl;
};

} // namespace gridwright
