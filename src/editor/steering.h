#pragma once

#include "editor/event.h"
#include "scene/world.h"

namespace sinew {

// Gathers what the player does between frames, and deals it out to the ticks.
class Steering {
public:
    // `cursor` is the driven actor's, from which the mouse takes over. Control space.
    void move(vec2 by, vec2 cursor);
    void moveTo(vec2 place, vec2 cursor);
    void click() { clicks = std::min(clicks + 1, mostClicks); }

    // Out of its dead zone, the stick's place is the cursor's. Call it every frame.
    void usePad(const Pad& pad, vec2 cursor);

    void swim(vec3 wanted) { effort = wanted; }

    // Hands the cursor to the autopilot until the next move.
    void letGo() { steering = false; }

    // Call it for each frame in which the mouse could have moved the cursor. After `patience` seconds with no move it
    // lets go; with 0, never.
    void wait(float seconds, float patience);

    // While it is held, moves are ignored, so that the pointer can go to a slider.
    void toggleAutopilot(vec2 cursor);

    // The input for the next of this frame's ticks, of which `ticksLeft` remain.
    TickInput nextTick(int ticksLeft);

    [[nodiscard]] bool isSteering() const { return steering; }
    [[nodiscard]] bool isAutopilotHeld() const { return autopilotHeld; }

private:
    static constexpr int mostClicks = 8;

    vec2 goal{0.5F};
    vec2 dealt{0.5F};
    vec3 effort{0};
    Pad lastPad;
    float idle = 0;
    int clicks = 0;
    bool steering = false;
    bool autopilotHeld = false;
};

} // namespace sinew
