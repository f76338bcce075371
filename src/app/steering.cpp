#include "app/steering.h"

namespace sinew {

void Steering::move(vec2 by, vec2 cursor) {
    if (autopilotHeld)
        return;
    if (!steering)
        goal = dealt = cursor;
    steering = true;
    idle = 0;
    goal = clampToControlSpace(goal + by);
}

void Steering::moveTo(vec2 place, vec2 cursor) {
    autopilotHeld = false;
    move(vec2(0), cursor);
    goal = clampToControlSpace(place);
}

void Steering::wait(float seconds, float patience) {
    if ((idle += seconds) > patience && patience > 0)
        letGo();
}

void Steering::toggleAutopilot(vec2 cursor) {
    autopilotHeld = !autopilotHeld;
    letGo();
    move(vec2(0), cursor);
}

TickInput Steering::nextTick(int ticksLeft) {
    dealt = ticksLeft == 1 ? goal : dealt + (goal - dealt) / static_cast<float>(ticksLeft);
    const bool strike = clicks > 0;
    clicks -= strike ? 1 : 0;
    return {dealt, steering, strike, effort};
}

} // namespace sinew
