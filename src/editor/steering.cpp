#include "editor/steering.h"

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

void Steering::usePad(const Pad& pad, vec2 cursor) {
    constexpr float deadZone = 0.15F;
    const auto live = [&](vec2 stick) {
        return directionOr(stick, vec2(0)) * std::max(0.0F, glm::length(stick) - deadZone) / (1 - deadZone);
    };
    if (!autopilotHeld && (live(pad.stick) != vec2(0) || live(lastPad.stick) != vec2(0)))
        moveTo(0.5F + 0.5F * live(pad.stick), cursor);
    if (pad.strike && !lastPad.strike)
        click();
    lastPad = pad;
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
