#pragma once

#include "editor/play/gamepads.h"

#include <QTest>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace gridwright::test {

// One of SDL's virtual joysticks, which is plugged in while this object lives.
class VirtualPad {
public:
    explicit VirtualPad(SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER)
    {
        const int before = Gamepads::instance().count();
        QTRY_VERIFY(SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0); // The program's own thread does that.
        const bool isPad = type == SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        SDL_LockJoysticks();
        m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(type, 2, isPad ? 15 : 5, isPad ? 0 : 1));
        SDL_UnlockJoysticks();
        QTRY_COMPARE(Gamepads::instance().count(), before + 1);
    }

    ~VirtualPad()
    {
        const int before = Gamepads::instance().count();
        SDL_LockJoysticks();
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(m_joystick))
                SDL_JoystickDetachVirtual(index);
        }
        SDL_JoystickClose(m_joystick);
        SDL_UnlockJoysticks();
        QTRY_COMPARE(Gamepads::instance().count(), before - 1);
    }

    Q_DISABLE_COPY_MOVE(VirtualPad)

    void tilt(Vector2 stick) const
    {
        stick = stick * (SDL_JOYSTICK_AXIS_MAX / std::max(1.0, stick.length()));
        SDL_JoystickSetVirtualAxis(m_joystick, 0, static_cast<Sint16>(stick.x));
        SDL_JoystickSetVirtualAxis(m_joystick, 1, static_cast<Sint16>(stick.y));
    }

    // These return once the program has seen the button go down and come up.
    void tap(SDL_GameControllerButton button) const
    {
        pressBriefly([&](bool isDown) { SDL_JoystickSetVirtualButton(m_joystick, button, isDown ? 1 : 0); });
    }
    void flick(Vector2 stick) const
    {
        pressBriefly([&](bool isDown) { tilt(isDown ? stick : Vector2()); });
    }

private:
    static void pressBriefly(const std::function<void(bool)>& set)
    {
        const QObject context;
        bool isOver = false;
        QObject::connect(&Gamepads::instance(), &Gamepads::pressed, &context, [&] { set(false); });
        QObject::connect(&Gamepads::instance(), &Gamepads::released, &context, [&] { isOver = true; });
        set(true);
        QTRY_VERIFY(isOver);
    }

    SDL_Joystick* m_joystick = nullptr;
};

} // namespace gridwright::test
