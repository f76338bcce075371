#include "runtime/lunge.h"

#include "runtime/actor_tick.h"

namespace sinew {
namespace {

// The longest lunge, for a body that swims and for one that stands.
constexpr float lungeInStrikerLengths = 0.12F;
constexpr float lungeInLegLengths = 0.35F;

// Of the neck's or the arm's length. The body makes up what a strike needs beyond this: all of it for a punch, which
// lands with a straight arm, and `biteShare` of it for a neck, which arches.
constexpr float neckAtEase = 0.6F;
constexpr float armAtEase = 0.9F;
constexpr float biteShare = 0.6F;

constexpr float coilDepth = 0.7F;      // How far the wind-up goes the other way, as a fraction of the lunge.
constexpr float punchTwist = 0.45F;    // Radians that bring the punching shoulder forward.
constexpr float biteTwist = 0.15F;     // Of the prey's bearing.
constexpr float lungeHipShare = 0.55F; // Of a trunk's lunge; its spine bends for the rest.

// The springs' angular frequencies are these over the phase's duration, so the lunge keeps time with any tuning.
constexpr float thrustPhase = 3;
constexpr float recoilPhase = 4.5F;
constexpr float thrustDamping = 0.8F; // Ratios. The recoil swings a little past rest.
constexpr float recoilDamping = 0.6F;

// A strike as the body sees it. Actor space.
struct Thrust {
    const StrikeParams* params;
    StrikePhase phase = StrikePhase::Idle;
    vec3 shift{0}; // These two are at the height of the lunge, with `strike.lunge` at 1.
    float twist = 0;
};

vec3 shiftToward(vec3 toAim, float wanted, float strikerLength, const ActorDef& def) {
    const float longest = longestLunge(def, strikerLength);
    return directionOr(toAim, forwardAxis) * softLimit(std::max(wanted, 0.0F), longest, longest / 2);
}

Thrust thrustOf(const ActorTick& tick) {
    const StrikerState& state = tick.state.striker;
    const vec3 lunged = state.lunge.shift.position;
    const ChainPart* chain = tick.def.chainOf(state.effector);
    const Fist& fist = state.thrown;
    if (const LimbPart* arm = punchingArm(tick.def, fist)) {
        const vec3 toAim = fist.aim - tick.pose.position(arm->limb.upper) + lunged;
        const float excess = glm::length(toAim) - armAtEase * arm->limb.length;
        return {&tick.params.strike, fist.strike.phase, shiftToward(toAim, excess, arm->limb.length, tick.def),
                -outward(arm->side).x * punchTwist};
    }
    if (chain == nullptr)
        return {&tick.params.strike};
    const StrikeParams* params = &tick.params.chains[tick.def.indexOf(*chain)].strike;
    // A detour was rehearsed from where the body is, and has no room to spare.
    if (state.strike.phase == StrikePhase::Idle || state.strike.route.detour != vec3(0))
        return {params};
    const vec3 toAim = state.aim - chain->base(tick.pose) + lunged;
    const float excess = biteShare * (glm::length(toAim) - neckAtEase * chain->rig.length);
    return {params, state.strike.phase, shiftToward(toAim, excess, chain->rig.length, tick.def),
            biteTwist * std::atan2(toAim.x, toAim.z)};
}

void addToShove(const LungeState& lunge, ActorTick& tick) {
    const vec3 shift = lunge.shift.position;
    tick.shove.twist += lunge.twist.position;
    if (const TrunkPart* trunk = tick.def.trunk()) {
        tick.shove.hips += lungeHipShare * across(shift, upAxis);
        tick.shove.bend += (1 - lungeHipShare) * glm::cross(upAxis, shift) / trunk->length;
    } else {
        tick.shove.hips += shift;
    }
}

} // namespace

float longestLunge(const ActorDef& def, float length) {
    const float leg = def.trunk() != nullptr  ? limbLength(def, LimbType::Leg)
                      : def.carriages.empty() ? 0
                                              : def.carriages.front().legLength;
    return leg > 0 ? lungeInLegLengths * leg : lungeInStrikerLengths * length;
}

void stepLunge(ActorTick& tick) {
    LungeState& state = tick.state.striker.lunge;
    const Thrust thrust = thrustOf(tick);
    const StrikeParams& params = *thrust.params;
    const bool drives = params.lunge > 0 && (isLunging(thrust.phase) || thrust.phase == StrikePhase::Bite);
    if (!drives && state.shift.position == vec3(0) && state.twist.position == 0)
        return;

    const float drive = !drives ? 0 : params.lunge * (thrust.phase == StrikePhase::WindUp ? -coilDepth : 1);
    const float thrustTime = std::max(params.reachTime, thrust.phase == StrikePhase::WindUp ? params.windUpTime : 0);
    const SpringStep step = drives ? springStep(thrustPhase / thrustTime, thrustDamping, tickSeconds)
                                   : springStep(recoilPhase / params.carryTime, recoilDamping, tickSeconds);
    state.shift.advance(step, drive * thrust.shift);
    state.twist.advance(step, drive * thrust.twist);
    addToShove(state, tick);
}

} // namespace sinew
