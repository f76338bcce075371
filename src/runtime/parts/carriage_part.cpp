#include "runtime/parts/carriage_part.h"

#include "motion/body/carriage.h"
#include "runtime/actor_tick.h"

namespace sinew {
namespace {

// With `carriage.follow` at 1: the fractions of the tip's way to its goal that the body covers by turning and shifting.
constexpr float followTurn = 0.45F;
constexpr float shiftOnLegs = 0.4F;
constexpr float shiftAfloat = 0.15F;
constexpr float standingPitch = 0.5F; // Of that turn, for a body on legs: it turns more freely than it tips.

constexpr float maxCarriageTurn = 0.5F; // Radians.
constexpr float maxShiftOnLegs = 0.45F; // In leg lengths.
constexpr float maxShiftAfloat = 0.3F;  // In chain lengths.

// Spring bones go along with most of the body's move. A tail that was left to trail a recoil would crumple.
void carrySprings(vec3 shift, vec3 turn, vec3 centre, ActorState& state) {
    constexpr float carriedShare = 0.94F;
    for (SpringPart::State& spring : state.springs)
        for (Particle& particle : spring.particles)
            particle.position += carriedShare * (shift + glm::cross(turn, particle.position - centre));
}

} // namespace

void CarriagePart::solve(const Params& params, State& state, ActorTick& tick) const {
    enterStage(Stage::Body);
    const ChainPart& neck = tick.def.chains[chain];
    const Goal& goal = tick.goalOf(neck.effector);
    const vec3 tip = neck.rig.bitePoint(tick.pose);
    state.reach.advance(easingStep(params.response, tickSeconds),
                        params.follow * goal.weight * clampLength(goal.position - tip, neck.rig.length));

    const vec3 reach = state.reach.position;
    const vec3 centre = carriageCentre(rig, tick.pose);
    const vec3 lever = tip - centre;
    const vec3 freedom = rig.legs.empty() ? vec3(1) : vec3(standingPitch, 1, standingPitch);
    const vec3 turn = tick.shove.bend + upAxis * tick.shove.twist +
                      followTurn * freedom * glm::cross(lever, reach) / (glm::dot(lever, lever) + 1e-9F);
    const vec3 shift = tick.shove.hips + (rig.legs.empty() ? shiftAfloat : shiftOnLegs) * reach;
    const float maxShift = rig.legs.empty() ? maxShiftAfloat * neck.rig.length : maxShiftOnLegs * legLength;
    const vec3 lastShift = std::exchange(state.shift, softLimitLength(shift, maxShift));
    const vec3 lastTurn = std::exchange(state.turn, softLimitLength(turn, maxCarriageTurn));
    if (state.shift != lastShift || state.turn != lastTurn)
        carrySprings(state.shift - lastShift, rigidTurnShare * (state.turn - lastTurn), centre, tick.state);
    if (state.shift != vec3(0) || state.turn != vec3(0))
        moveCarriage(tick.def.skeleton, rig, state.shift, state.turn, tick.pose);
}

void addCarriage(ActorDef& def, int body, int tip, std::span<const LimbJoints> legs) {
    inContext("the carriage", [&] {
        const Skeleton& skeleton = def.skeleton;
        const ChainPart* chain = def.chainOf(tip);
        if (def.trunk() != nullptr || !def.carriages.empty() || chain == nullptr || legs.size() > maxCarriageLegs)
            throw InputError("it needs a chain, at most " + std::to_string(maxCarriageLegs) +
                             " legs, and an actor with no trunk and no other carriage");
        CarriagePart part{"carriage", {skeleton.path(body, chain->rig.joints.front())}, def.indexOf(*chain)};
        part.rig.spine.pop_back();
        for (const auto& [hip, knee, foot] : legs) {
            const LimbRig leg = makeLimbRig(skeleton, hip, knee, foot, forwardAxis);
            if (!skeleton.isAncestor(body, hip))
                throw InputError("its body does not carry the leg at \"" + skeleton.joints[hip].name + '"');
            part.legLength = part.rig.legs.empty() ? leg.length : std::min(part.legLength, leg.length);
            part.rig.legs.push_back(leg);
        }
        def.claimName(part.name);
        def.carriages.push_back(std::move(part));
    });
}

} // namespace sinew
