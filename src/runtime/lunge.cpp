#include "runtime/lunge.h"

#include "runtime/actor_tick.h"

namespace sinew {
namespace {

// The longest lunge, for a body that swims and for one that stands.
constexpr float lungeInStrikerLengths = 0.12F;
constexpr float lungeInLegLengths = 0.3F;

constexpr float reachAtEase = 0.6F;    // Of the neck or arm. The body takes no part in a shorter strike.
constexpr float lungeShare = 0.6F;     // Of the distance beyond that.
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
    vec3 toAim{0};    // From the base of the neck or arm.
    float length = 1; // Of that neck or arm.
    float twist = 0;
};

Thrust thrustOf(const ActorTick& tick) {
    const StrikerState& state = tick.state.striker;
    const vec3 lunged = state.lunge.shift.position;
    const ChainPart* chain = tick.def.chainOf(state.effector);
    const Fist& fist = state.thrown;
    if (const LimbPart* arm = punchingArm(tick.def, fist))
        return {&tick.params.strike, fist.strike.phase, fist.aim - tick.pose.position(arm->limb.upper) + lunged,
                arm->limb.length, -outward(arm->side).x * punchTwist};
    if (chain == nullptr)
        return {&tick.params.strike};
    // A detour was rehearsed from where the body is, and has no room to spare.
    const bool detours = state.strike.route.detour != vec3(0);
    const vec3 toAim = state.aim - chain->base(tick.pose) + lunged;
    return {&tick.params.chains[tick.def.indexOf(*chain)].strike, detours ? StrikePhase::Idle : state.strike.phase,
            toAim, chain->rig.length, biteTwist * std::atan2(toAim.x, toAim.z)};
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

    vec3 shift(0);
    float twist = 0;
    if (drives) {
        const float longest = longestLunge(tick.def, thrust.length);
        const float wanted = lungeShare * std::max(0.0F, glm::length(thrust.toAim) - reachAtEase * thrust.length);
        const float drive = params.lunge * (thrust.phase == StrikePhase::WindUp ? -coilDepth : 1);
        shift = directionOr(thrust.toAim, forwardAxis) * (drive * softLimit(wanted, longest, longest / 2));
        twist = drive * thrust.twist;
    }
    const float thrustTime = std::max(params.reachTime, thrust.phase == StrikePhase::WindUp ? params.windUpTime : 0);
    const SpringStep step = drives ? springStep(thrustPhase / thrustTime, thrustDamping, tickSeconds)
                                   : springStep(recoilPhase / params.carryTime, recoilDamping, tickSeconds);
    state.shift.advance(step, shift);
    state.twist.advance(step, twist);
    addToShove(state, tick);
}

} // namespace sinew
