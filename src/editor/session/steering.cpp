#include "editor/session/steering.h"

namespace sinew {

void Steering::move(vec2 by, vec2 cursor) {
    if (autopilotHeld)
        return;
    if (!steering)
        goal = delivered = cursor;
    steering = true;
    idle = 0;
    goal = clampToControlSpace(goal + by);
}

void Steering::moveTo(vec2 place, vec2 cursor) {
    autopilotHeld = false;
    hold(cursor);
    goal = clampToControlSpace(place);
}

void Steering::usePad(const Pad& pad, vec2 cursor) {
    constexpr float deadZone = 0.15F;
    const auto beyondDeadZone = [&](vec2 stick) {
        return directionOr(stick, vec2(0)) * std::max(0.0F, glm::length(stick) - deadZone) / (1 - deadZone);
    };
    if (!autopilotHeld && (beyondDeadZone(pad.stick) != vec2(0) || beyondDeadZone(lastPad.stick) != vec2(0)))
        moveTo(0.5F + 0.5F * beyondDeadZone(pad.stick), cursor);
    if (pad.strike && !lastPad.strike)
        click();
    if (pad.grip && !lastPad.grip)
        pressGrip();
    lastPad = pad;
}

void Steering::wait(float seconds, float idleLimit) {
    if ((idle += seconds) > idleLimit && idleLimit > 0)
        release();
}

void Steering::toggleAutopilot(vec2 cursor) {
    autopilotHeld = !autopilotHeld;
    release();
    hold(cursor);
}

TickInput Steering::nextTick(int ticksLeft) {
    delivered = ticksLeft == 1 ? goal : delivered + (goal - delivered) / static_cast<float>(ticksLeft);
    TickInput input{delivered, steering, clicks > 0, effort};
    input.grip = grips > 0;
    clicks -= input.strike ? 1 : 0;
    grips -= input.grip ? 1 : 0;
    return input;
}

} // namespace sinew
