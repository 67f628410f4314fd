#include "editor/play/gamepad_reader.h"

#include <QLibrary>

#include <map>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace gridwright {
namespace {

// Null if the library or the function is missing.
template <typename Function>
Function* sdlFunction(const char* name)
{
    const QFunctionPointer versioned = QLibrary::resolve("SDL2-2.0", 0, name);
    return reinterpret_cast<Function*>(versioned ? versioned : QLibrary::resolve("SDL2", name));
}

Vector2 stickAt(Sint16 x, Sint16 y)
{
    return Vector2{1.0 * x, 1.0 * y} * (1.0 / SDL_JOYSTICK_AXIS_MAX);
}

} // namespace

// Calls one of SDL's functions, which is looked up the first time.
#define CALL_SDL(name, ...)                                                                                  \
    [] {                                                                                                     \
        static auto* const function = sdlFunction<decltype(SDL_##name)>("SDL_" #name);                       \
        return function;                                                                                     \
    }()(__VA_ARGS__)

class GamepadReader::Sdl {
public:
    Sdl()
    {
        CALL_SDL(SetHint, SDL_HINT_NO_SIGNAL_HANDLERS, "1");               // They would replace ours.
        CALL_SDL(SetHint, SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // The window is not SDL's.
        CALL_SDL(InitSubSystem, SDL_INIT_GAMECONTROLLER);
    }

    ~Sdl() { CALL_SDL(Quit); }
    Q_DISABLE_COPY_MOVE(Sdl)

    std::vector<PadState> read()
    {
        for (SDL_Event event; CALL_SDL(PollEvent, &event) != 0;) {
            if (event.type == SDL_JOYDEVICEADDED)
                open(event.jdevice.which);
            else if (event.type == SDL_JOYDEVICEREMOVED)
                close(event.jdevice.which);
        }
        std::vector<PadState> states;
        states.reserve(m_devices.size());
        for (const auto& [id, device] : m_devices)
            states.push_back(device.controller ? stateOf(device.controller) : stateOf(device.joystick));
        return states;
    }

private:
    struct Device {
        SDL_Joystick* joystick;
        SDL_GameController* controller; // Null unless SDL knows which button is which.
    };

    void open(int index)
    {
        if (SDL_Joystick* joystick = CALL_SDL(JoystickOpen, index))
            m_devices.emplace(CALL_SDL(JoystickInstanceID, joystick),
                              Device{joystick, CALL_SDL(GameControllerOpen, index)});
    }

    void close(SDL_JoystickID id)
    {
        const auto device = m_devices.extract(id);
        if (!device)
            return;
        if (device.mapped().controller)
            CALL_SDL(GameControllerClose, device.mapped().controller);
        CALL_SDL(JoystickClose, device.mapped().joystick);
    }

    static PadState stateOf(SDL_GameController* controller)
    {
        constexpr std::array<SDL_GameControllerButton, padButtonCount> buttons{
            SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
            SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
            SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_B,
            SDL_CONTROLLER_BUTTON_X,         SDL_CONTROLLER_BUTTON_Y,
            SDL_CONTROLLER_BUTTON_START};
        PadState state{stickAt(CALL_SDL(GameControllerGetAxis, controller, SDL_CONTROLLER_AXIS_LEFTX),
                               CALL_SDL(GameControllerGetAxis, controller, SDL_CONTROLLER_AXIS_LEFTY))};
        for (std::size_t at = 0; at < buttons.size(); ++at)
            state.buttons[at] = CALL_SDL(GameControllerGetButton, controller, buttons[at]) != 0;
        return state;
    }

    // Its hat gives the directions, which SDL numbers as we do, and its first five buttons the rest.
    static PadState stateOf(SDL_Joystick* joystick)
    {
        PadState state{
            stickAt(CALL_SDL(JoystickGetAxis, joystick, 0), CALL_SDL(JoystickGetAxis, joystick, 1)),
            CALL_SDL(JoystickGetHat, joystick, 0)};
        for (int button = 0; button < 5; ++button)
            state.buttons[4 + button] = CALL_SDL(JoystickGetButton, joystick, button) != 0;
        return state;
    }

    std::map<SDL_JoystickID, Device> m_devices;
};

#undef CALL_SDL

GamepadReader::GamepadReader()
    : m_sdl(sdlFunction<decltype(SDL_InitSubSystem)>("SDL_InitSubSystem") ? std::make_unique<Sdl>() : nullptr)
{
}

GamepadReader::~GamepadReader() = default;

std::vector<PadState> GamepadReader::read()
{
    return m_sdl ? m_sdl->read() : std::vector<PadState>();
}

} // namespace gridwright
