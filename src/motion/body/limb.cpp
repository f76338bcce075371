#include "motion/body/limb.h"

#include "motion/core/input_error.h"

namespace sinew {
namespace {

// The pole gives no direction when the limb points along it, and the opposite one just beyond. So the elbow starts
// from where it was and swings round at a bounded speed, which falls to zero where the pole says nothing.
vec3 swivel(const LimbGoal& goal, vec3 axis, float dt, vec3 previous) {
    const vec3 pull = across(directionOr(goal.pole, forwardAxis), axis);
    const vec3 wanted = directionOr(pull, anyPerpendicular(axis));
    const vec3 carried = directionOr(across(previous, axis), wanted);
    const float most = glm::radians(goal.swivelSpeed) * dt * std::min(1.0F, 5 * glm::length(pull));
    return glm::angleAxis(std::clamp(signedAngle(carried, wanted, axis), -most, most), axis) * carried;
}

} // namespace

LimbRig makeLimbRig(const Skeleton& skeleton, int upper, int lower, int end, vec3 restBend) {
    const Pose rest = restPose(skeleton);
    const auto bone = [&](int from, int to) {
        const vec3 span = rest.position(to) - rest.position(from);
        if (!(glm::length(span) > 1e-6F))
            throw InputError("the bone from \"" + skeleton.joints[from].name + "\" has no length");
        return span;
    };
    const vec3 first = bone(upper, skeleton.path(upper, lower).back());
    const vec3 second = bone(lower, end);
    if (skeleton.isAncestor(end, lower))
        throw InputError("a limb cannot end at \"" + skeleton.joints[end].name + "\", which is above its middle joint");
    const vec3 along = glm::normalize(first);
    const vec3 hint = angleBetween(first, second) > glm::radians(4.0F) ? -second : restBend;
    const vec3 bend = directionOr(across(hint, along), anyPerpendicular(along));
    LimbRig rig{upper, lower, end, glm::length(first) + glm::length(second), rest.directionInJoint(upper, bend)};
    if (!skeleton.isAncestor(lower, end))
        rig.looseEnd = rest.directionInJoint(lower, second);
    return rig;
}

void carryEnd(const Skeleton& skeleton, const LimbRig& rig, Pose& pose) {
    if (!rig.looseEnd)
        return;
    moveLocal(skeleton, pose, rig.end, rig.endIn(pose) - pose.position(rig.end));
    refresh(skeleton, pose, rig.end);
}

void solveLimb(const Skeleton& skeleton, const LimbRig& rig, const LimbGoal& goal, float dt, LimbState& state,
               Pose& pose) {
    const vec3 shoulder = pose.position(rig.upper);
    const vec3 first = pose.position(rig.lower) - shoulder;
    const vec3 second = rig.endIn(pose) - pose.position(rig.lower);
    const float a = glm::length(first);
    const float b = glm::length(second);
    const vec3 axis = directionOr(goal.target - shoulder, directionOr(first, forwardAxis));

    const float folded = std::abs(a - b) + 0.05F * (a + b);
    const float span =
        std::max(folded, softLimit(glm::distance(goal.target, shoulder), a + b, goal.softness * (a + b)));
    const float cosine = std::clamp((a * a + span * span - b * b) / std::max(2 * a * span, 1e-12F), -1.0F, 1.0F);
    const float sine = std::sqrt(1 - cosine * cosine);

    state.bend = swivel(goal, axis, dt, state.bend);
    const vec3 newFirst = axis * cosine + state.bend * sine;
    const vec3 newBend = state.bend * cosine - axis * sine;
    const quat upperTurn = lookRotation(newFirst, newBend) *
                           glm::conjugate(lookRotation(first, pose.direction(rig.upper, rig.bendInUpper)));
    const vec3 newSecond = axis * span - newFirst * a;
    turnLocal(skeleton, pose, rig.lower, rotationBetween(second, glm::conjugate(upperTurn) * newSecond));
    turn(skeleton, pose, rig.upper, upperTurn);
    carryEnd(skeleton, rig, pose);
}

} // namespace sinew
