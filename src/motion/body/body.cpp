#include "motion/body/body.h"

#include "motion/body/torso.h"

namespace sinew {
namespace {

// The steps that follow the torso's, with what they all need.
struct Extremities {
    const Skeleton& skeleton;
    const BodyRig& rig;
    const BodyParams& params;
    float dt;
    Pose& pose;

    void plantFoot(int side, const Transform& place, float turnDegrees, LimbState& state) const {
        const quat heading = glm::angleAxis(glm::radians(turnDegrees), upAxis);
        // The upward part keeps the pole meaningful in a deep crouch, when the ankle is nearly in front of the hip.
        const vec3 pole = heading * (forwardAxis + 0.2F * outward(side)) + 0.3F * upAxis;
        solveLimb(skeleton, rig.legs[side], {place.translation, pole, 0, params.swivelSpeed}, dt, state, pose);
        turn(skeleton, pose, rig.legs[side].end,
             heading * place.rotation * glm::conjugate(rig.feet[side].rotation(pose)));
    }

    void reach(int side, vec3 target, LimbState& state) const {
        const LimbRig& arm = rig.arms[side];
        const quat chest = rig.chest.rotation(pose);
        if (const int clavicle = rig.clavicles[side]; clavicle != noJoint) {
            // The shoulder rides up and forward with a hand that is higher or further forward than at ease.
            const vec3 pull = (target - pose.position(arm.upper)) / arm.length + chest * vec3(0, 0.4F, -0.3F);
            const vec3 bone = directionOr(pose.position(arm.upper) - pose.position(clavicle), outward(side));
            turn(skeleton, pose, clavicle,
                 fromRotationVector(params.shrug * glm::cross(bone, clampLength(pull, 1.5F))));
        }
        // The elbow of an arm held straight ahead points down and out. Carrying that direction along as the arm swings
        // gives the natural one everywhere but straight behind: back for a low hand, forward for a high one.
        const float out = glm::radians(params.elbowOut);
        const vec3 ahead = chest * forwardAxis;
        const vec3 toTarget = directionOr(target - pose.position(arm.upper), ahead);
        const float crossing = softPositive(-glm::dot(toTarget, chest * outward(side)), 0.3F); // Keeps it off the ribs.
        const vec3 poleAhead = chest * (outward(side) * (std::sin(out) + crossing) - upAxis * std::cos(out));
        const LimbGoal goal{target, rotationBetween(ahead, toTarget) * poleAhead, params.softness, params.swivelSpeed};
        solveLimb(skeleton, arm, goal, dt, state, pose);
    }

    // The forearm takes half of the roll, as a real one does, which spares the skin at the wrist.
    void turnHand(int side, const HandPlacement& hand, vec3 aimShift) const {
        if (!hand.fingersToward && !hand.fistToward)
            return;
        const LimbRig& arm = rig.arms[side];
        const vec3 wrist = pose.position(arm.end);
        const vec3 forearm = directionOr(wrist - pose.position(arm.lower), forwardAxis);
        const vec3 fist = wrist + directionOr(across(forearm, upAxis), forwardAxis) * (0.165F * arm.length);
        const vec3 thumb = hand.fistToward ? directionOr(fist - *hand.fistToward - aimShift, upAxis) : hand.thumb;
        const quat wanted =
            lookRotation(hand.fingersToward ? *hand.fingersToward + aimShift - wrist : across(forearm, thumb), thumb);
        const vec3 roll = toRotationVector(wanted * glm::conjugate(rig.hands[side].rotation(pose)));
        turn(skeleton, pose, arm.lower, glm::angleAxis(glm::dot(roll, forearm) / 2, forearm));
        turn(skeleton, pose, arm.end, wanted * glm::conjugate(rig.hands[side].rotation(pose)));
    }

    // Undoes the torso's lean, as gravity would, then swings on against it.
    void hang(int side, const Torso& torso) const {
        const vec3 away = glm::cross(-upAxis, outward(side));
        const float intoBody = softPositive(glm::dot(torso.bend, away), 0.1F);
        const vec3 forwardLean = leftAxis * torso.bend.x;
        const vec3 swing =
            -0.9F * forwardLean + params.counterSwing * (forwardLean + away * glm::length(torso.bend) * 0.6F);
        const float towardSide = softPositive(-glm::dot(torso.bend, away), 0.1F);
        turn(skeleton, pose, rig.arms[side].upper, fromRotationVector(swing + away * (towardSide + 0.3F * intoBody)));
        carryEnd(skeleton, rig.arms[side], pose);
    }

    // `links` share the turn: the whole neck, or the head alone where its position must not change.
    void aimHead(vec3 direction, std::span<const int> links) const {
        const quat chest = rig.chest.rotation(pose);
        const vec3 wanted = toRotationVector(glm::conjugate(chest) * lookRotation(direction, upAxis + chest * upAxis));
        const vec3 limited = chest * softLimitLength(params.headAim * wanted, glm::radians(params.headLimit));
        for (const int link : links)
            turnLocal(skeleton, pose, link, fromRotationVector(limited / static_cast<float>(links.size())));
        refresh(skeleton, pose, links.front());
    }
};

} // namespace

Lead possibleLead(const BodyRig& rig, Lead wanted) {
    return wanted != Lead::Head && rig.arms[static_cast<int>(wanted)].exists() ? wanted : Lead::Head;
}

int leadingJoint(const BodyRig& rig, const BodyStance& stance) {
    return stance.lead == Lead::Head ? rig.head.joint : rig.arms[static_cast<int>(stance.lead)].end;
}

void solveBody(const Skeleton& skeleton, const BodyRig& rig, const BodyStance& stance, const BodyParams& params,
               const HipParams& hipParams, const BodyInput& input, float dt, BodyState& state, Pose& pose) {
    const TorsoPlan plan(rig, params, stance, input.target, pose);
    state.anchor = plan.solve(vec3(0)).hips;
    const Torso torso =
        plan.solve(stance.hipFreedom * stepHipMass(hipParams, state.anchor, input.rootAcceleration, dt, state.hip));
    const auto footPlace = [&](int side) {
        return rig.legs[side].exists() ? Transform{plan.footPosition(side), rig.feet[side].rotation(pose)}
                                       : Transform{};
    };
    const std::array feet{footPlace(leftSide), footPlace(rightSide)}; // Where the base pose has them.
    plan.apply(skeleton, torso, pose);

    const Extremities extremities{skeleton, rig, params, dt, pose};
    for (const int side : {leftSide, rightSide}) {
        if (rig.legs[side].exists())
            extremities.plantFoot(side, feet[side], stance.feet[side].turn, state.legs[side]);
        if (!rig.arms[side].exists())
            continue;
        const HandPlacement& hand = stance.hands[side];
        const bool leads = static_cast<int>(stance.lead) == side;
        if (leads)
            extremities.reach(side, input.target, state.arms[side]);
        else if (hand.pin)
            extremities.reach(side, hand.carried ? vec3(rig.carriedByChest(pose) * vec4(*hand.pin, 1)) : *hand.pin,
                              state.arms[side]);
        else
            extremities.hang(side, torso);
        extremities.turnHand(side, hand, leads ? input.aimShift : vec3(0));
    }

    if (rig.neck.empty())
        return;
    const vec3 head = pose.position(rig.head.joint);
    const std::span<const int> neck(rig.neck);
    if (stance.lead == Lead::Head)
        extremities.aimHead(stance.gaze ? *stance.gaze - head : forwardAxis, neck.last(1));
    else // Watching a point a little beyond the hand keeps the head calm when the hand passes close.
        extremities.aimHead(stance.gaze.value_or(input.target + forwardAxis * (0.5F * rig.armLength)) - head, neck);
}

} // namespace sinew
