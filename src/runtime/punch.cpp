#include "runtime/punch.h"

#include "runtime/actor_tick.h"

namespace sinew {
namespace {

// In arm lengths.
constexpr float maxFistWindUp = 0.15F;
constexpr float wristToKnuckles = 0.18F;
constexpr float maxPunchReach = 1.6F; // From the coiled shoulder, which moves on as the trunk joins in.

const LimbPart* armOf(const ActorDef& def, int hand) {
    const auto found = std::ranges::find(def.limbs, hand, &LimbPart::effector);
    return found != def.limbs.end() && found->type == LimbType::Arm ? &*found : nullptr;
}

// The next of the combination, or the next that the hand which the order names would throw. -1 if there is none.
int nextPunch(const ActorTick& tick) {
    const StrikeOrder& order = tick.input.strike;
    const int count = static_cast<int>(order.punches.size());
    const bool named = std::ranges::find(order.punches, order.effector, &Punch::hand) != order.punches.end();
    const int last = std::clamp(tick.state.striker.thrown.punch, -1, count - 1);
    for (int ahead = 1; ahead <= count; ++ahead) {
        const Punch& punch = order.punches[(last + ahead) % count];
        if ((!named || punch.hand == order.effector) && armOf(tick.def, punch.hand) != nullptr &&
            isUsable(punch.target))
            return (last + ahead) % count;
    }
    return -1;
}

// The other hand may set off as soon as the last is on its way back.
void beginPunchIfFree(ActorTick& tick) {
    StrikerState& state = tick.state.striker;
    const int next = nextPunch(tick);
    if (next < 0) {
        state.punchesWaiting = 0;
        return;
    }
    const int hand = tick.input.strike.punches[next].hand;
    const StrikePhase last = state.thrown.strike.phase;
    if (state.returning.strike.phase != StrikePhase::Idle ||
        (last != StrikePhase::Idle && (last != StrikePhase::Carry || hand == state.thrown.hand)))
        return;
    --state.punchesWaiting;
    state.returning = std::exchange(state.thrown, {.hand = hand, .punch = next});
    state.thrown.strike.goal = state.thrown.aim = tick.state.effectors[hand].position;
    beginStrike(vec3(0), state.thrown.strike);
}

// How fully the punch has its hand, 0 to 1. The hand goes back to its guard as this falls, wherever that is by then.
float punchWeight(const StrikeState& strike, const StrikeParams& params) {
    return strike.phase == StrikePhase::WindUp  ? ease(strike.time / params.windUpTime)
           : strike.phase == StrikePhase::Carry ? 1 - ease(strike.time / params.carryTime)
           : strike.phase == StrikePhase::Idle  ? 0.0F
                                                : 1.0F;
}

void stepFist(Fist& fist, ActorTick& tick) {
    const LimbPart* arm = punchingArm(tick.def, fist);
    if (arm == nullptr) {
        fist.strike.phase = StrikePhase::Idle;
        return;
    }
    const float length = arm->limb.length;
    const vec3 shoulder = tick.pose.position(arm->limb.upper);
    const std::span<const Punch> punches = tick.input.strike.punches;
    if (fist.strike.phase == StrikePhase::WindUp && fist.punch >= 0 && fist.punch < std::ssize(punches) &&
        isUsable(punches[fist.punch].target)) {
        const vec3 toTarget = tick.root.transform.localPoint(punches[fist.punch].target) - shoulder;
        fist.aim = shoulder + directionOr(toTarget, forwardAxis) *
                                  std::min(glm::length(toTarget) - wristToKnuckles * length, maxPunchReach * length);
    }

    StrikeParams timing = tick.params.strike;
    timing.windUpDistance = std::min(timing.windUpDistance, maxFistWindUp * length);
    timing.approach = timing.chaseTime = 0;
    stepStrike(timing, {shoulder, fist.strike.goal, fist.aim}, tickSeconds, fist.strike);
}

} // namespace

const LimbPart* punchingArm(const ActorDef& def, const Fist& fist) {
    return fist.strike.phase == StrikePhase::Idle ? nullptr : armOf(def, fist.hand);
}

void throwPunches(ActorTick& tick) {
    StrikerState& state = tick.state.striker;
    const StrikeOrder& order = tick.input.strike;
    for (const Punch& punch : order.punches)
        if (armOf(tick.def, punch.hand) != nullptr)
            tick.state.effectors[punch.hand].clench = 1;
    if (order.click)
        state.punchesWaiting = 1;
    else if (state.isDue(tick.params.strike))
        state.punchesWaiting = static_cast<int>(order.punches.size());
    if (state.punchesWaiting > 0)
        beginPunchIfFree(tick);
    stepFist(state.returning, tick);
    stepFist(state.thrown, tick);
}

void sendFists(ActorTick& tick) {
    for (const Fist* fist : {&tick.state.striker.returning, &tick.state.striker.thrown})
        if (punchingArm(tick.def, *fist) != nullptr)
            layOver({fist->strike.goal, punchWeight(fist->strike, tick.params.strike)},
                    tick.state.effectors[fist->hand].goal);
}

void turnFists(ActorTick& tick) {
    const StrikeParams& params = tick.params.strike;
    for (const Fist* fist : {&tick.state.striker.returning, &tick.state.striker.thrown}) {
        const LimbPart* arm = punchingArm(tick.def, *fist);
        const StrikeState& strike = fist->strike;
        if (arm == nullptr || strike.phase == StrikePhase::WindUp)
            continue;
        const float turned =
            strike.phase == StrikePhase::Reach ? ease(strike.time / params.reachTime) : punchWeight(strike, params);
        const quat hand = arm->end.rotation(tick.pose);
        const quat palmDown =
            lookRotation(tick.pose.position(arm->limb.end) - tick.pose.position(arm->limb.lower), -outward(arm->side));
        ExtremitySolver{tick.def.skeleton, tick.params.limbs[tick.def.effectors[fist->hand].part], tickSeconds,
                        tick.pose}
            .turnHand(*arm, blendRotations(hand, palmDown, turned));
    }
}

} // namespace sinew
