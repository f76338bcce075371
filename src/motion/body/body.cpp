#include "motion/body/body.h"

#include "motion/body/extremities.h"
#include "motion/body/torso.h"

namespace sinew {

Lead possibleLead(const BodyRig& rig, Lead wanted) {
    return wanted != Lead::Head && rig.arms[static_cast<int>(wanted)].exists() ? wanted : Lead::Head;
}

int leadingJoint(const BodyRig& rig, const BodyStance& stance) {
    return stance.lead == Lead::Head ? rig.head.joint : rig.arms[static_cast<int>(stance.lead)].end;
}

void solveBody(const Skeleton& skeleton, const BodyRig& rig, const BodyStance& stance, const BodyParams& params,
               const HipParams& hipParams, const BodyInput& input, float dt, BodyState& state, Pose& pose) {
    if (!isFinite(input.target) || !isFinite(input.aimShift))
        return;
    const TorsoPlan plan(rig, params, stance, input.target, pose);
    state.anchor = plan.solve(vec3(0)).hips;
    const Torso torso =
        plan.solve(stance.hipFreedom * stepHipMass(hipParams, state.anchor, input.rootAcceleration, dt, state.hip));

    std::array<Transform, 2> feet; // Where the base pose has them.
    for (const int side : {leftSide, rightSide})
        if (rig.legs[side].exists())
            feet[side] = {plan.footPosition(side), rig.feet[side].rotation(pose)};
    plan.apply(skeleton, torso, pose);

    const ExtremitySolver solver{skeleton, params, dt, pose};
    for (const int side : {leftSide, rightSide}) {
        if (rig.legs[side].exists())
            solver.plantFoot({rig.legs[side], side, rig.feet[side]}, feet[side], stance.feet[side].turn,
                             state.legs[side]);
        if (!rig.arms[side].exists())
            continue;
        const Extremity arm{rig.arms[side], side, rig.hands[side], rig.chest, rig.clavicles[side]};
        const HandPlacement& hand = stance.hands[side];
        const bool leads = static_cast<int>(stance.lead) == side;
        if (leads)
            solver.reach(arm, input.target, state.arms[side]);
        else if (hand.pin)
            solver.reach(arm, hand.carried ? vec3(rig.carriedByChest(pose) * vec4(*hand.pin, 1)) : *hand.pin,
                         state.arms[side]);
        else
            solver.hang(arm, torso.bend);
        if (const auto rotation = solver.handRotation(arm, hand, leads ? input.aimShift : vec3(0)))
            solver.turnHand(arm, *rotation);
    }

    if (rig.neck.empty())
        return;
    const vec3 head = pose.position(rig.head.joint);
    const vec3 beyondHand = input.target + forwardAxis * (gazeBeyondHand * rig.armLength);
    if (stance.lead == Lead::Head)
        solver.aimHead(rig.chest, rig.neck, stance.gaze ? *stance.gaze - head : forwardAxis, 1);
    else
        solver.aimHead(rig.chest, rig.neck, stance.gaze.value_or(beyondHand) - head, 0);
}

} // namespace sinew
