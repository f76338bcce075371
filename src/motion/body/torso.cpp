#include "motion/body/torso.h"

namespace sinew {
namespace {

constexpr float pelvisShare = 0.42F; // Of the whole bend and twist; the spine's joints divide the rest.
constexpr float sitBack = 0.38F;     // Metres that the hips go back for each that they drop, to stay over the feet.
constexpr int bendIterations = 5;

vec3 level(vec3 v) {
    return {v.x, 0, v.z};
}

// How far the shoulder should travel: a share of the hand's travel, and all that the arm cannot cover in comfort.
vec3 shoulderShift(const BodyParams& params, vec3 shoulderToTarget, float armLength) {
    const vec3 handAtEase = vec3(0, -0.25F, 0.55F) * armLength;
    const vec3 shared = params.follow * (shoulderToTarget - handAtEase);
    const vec3 left = shoulderToTarget - shared;
    const float excess = softPositive(glm::length(left) - params.armComfort * armLength, 0.2F * armLength);
    return shared + directionOr(left, forwardAxis) * excess;
}

} // namespace

TorsoPlan::TorsoPlan(const BodyRig& bodyRig, const BodyParams& bodyParams, const BodyStance& bodyStance, vec3 target,
                     const Pose& basePose)
    : rig(bodyRig), params(bodyParams), stance(bodyStance), base(basePose),
      carried(stance.lead == Lead::Head ? rig.head.joint : rig.arms[static_cast<int>(stance.lead)].upper) {
    vec3 hipsAtEase = base.position(rig.hips()) + stance.hipOffset;
    hipsAtEase.y -= dropToReachFeet({hipsAtEase}); // No higher than the legs allow.
    const quat lean = glm::angleAxis(glm::radians(stance.lean), leftAxis);
    const vec3 carriedAtEase = hipsAtEase + lean * (rig.rest.position(carried) - rig.rest.position(rig.hips()));
    vec3 shift = target - carriedAtEase;
    goal = target;
    if (stance.lead != Lead::Head) {
        const int side = static_cast<int>(stance.lead);
        const float armLength = rig.arms[side].length;
        const vec3 fromChest = (target - hipsAtEase) / armLength;
        // The torso turns toward the target, and further to put the leading shoulder first in a long reach.
        const float bearing = std::atan2(fromChest.x, 0.6F + softPositive(fromChest.z, 0.5F));
        wanted.twist = params.twist * (bearing - outward(side).x * 0.8F * std::tanh(fromChest.z - 0.6F));
        shift = shoulderShift(params, shift, armLength);
        goal = carriedAtEase + shift;
    } else {
        wanted.twist = params.twist * std::atan2(-shift.x, rig.legLength);
    }

    const float legLength = rig.legLength;
    const float down = softPositive(-shift.y, 0.08F * legLength);
    const float drop = softLimit(params.crouch * down, 0.55F * legLength, 0.15F * legLength);
    wanted.hips = hipsAtEase + stance.hipFreedom * (softLimitLength(params.hipShare * level(shift), params.hipRange) +
                                                    upAxis * (params.crouch * (shift.y + down) - drop) -
                                                    forwardAxis * (sitBack * drop));
}

// The hips and pelvis are placed for the spine's shape at rest, so that they can be still while a clip breathes.
Torso TorsoPlan::solve(vec3 lag) const {
    Torso torso = wanted;
    torso.hips += lag;
    for (int iteration = 0; iteration < bendIterations; ++iteration)
        torso.bend += bendToward(goal, torso, rig.rest, true);
    const float limit = glm::radians(params.spineLimit);
    torso.bend = directionOr(torso.bend, leftAxis) * softLimit(glm::length(torso.bend), limit, limit / 5);
    if (stance.lead == Lead::Head) // No arm takes up the slack, so the hips must.
        torso.hips += goal - reachOf(torso, rig.rest).end;
    torso.hips.y -= dropToReachFeet(torso);
    if (stance.lead == Lead::Head) // Nor does any make up for the clip.
        for (int iteration = 0; iteration < 2; ++iteration)
            torso.trim = clampLength(torso.trim + bendToward(goal, torso, base, false), limit / 2);
    return torso;
}

// Only the direction from the hips is in the spine's power; chasing the distance too would not converge.
vec3 TorsoPlan::bendToward(vec3 point, const Torso& torso, const Pose& shape, bool withPelvis) const {
    const auto [end, lever] = reachOf(torso, shape, withPelvis);
    const vec3 arm = end - torso.hips;
    const vec3 miss = directionOr(point - torso.hips, upAxis) * glm::length(arm) - arm;
    return level(glm::cross(lever, miss)) / (glm::dot(lever, lever) + 1e-9F);
}

void TorsoPlan::apply(const Skeleton& skeleton, const Torso& torso, Pose& pose) const {
    quat below = noRotation;
    for (size_t link = 0; link < rig.spine.size(); ++link) {
        const quat rotation = rotationOf(torso, link);
        turnLocal(skeleton, pose, rig.spine[link], glm::conjugate(below) * rotation);
        below = rotation;
    }
    moveLocal(skeleton, pose, rig.hips(), torso.hips - pose.position(rig.hips()));
    refresh(skeleton, pose, rig.hips());
}

vec3 TorsoPlan::footPosition(int side) const {
    return base.position(rig.legs[side].end) + stance.feet[side].offset;
}

float TorsoPlan::shareUpTo(size_t link, bool withPelvis) const {
    const size_t top = rig.spine.size() - 1;
    return top == 0 ? 1
                    : glm::mix(withPelvis ? pelvisShare : 0, 1.0F, static_cast<float>(link) / static_cast<float>(top));
}

quat TorsoPlan::rotationOf(const Torso& torso, size_t link) const {
    const float share = shareUpTo(link);
    return fromRotationVector(torso.bend * share + torso.trim * shareUpTo(link, false)) *
           glm::angleAxis(torso.twist * share, upAxis);
}

TorsoPlan::Reach TorsoPlan::reachOf(const Torso& torso, const Pose& shape, bool withPelvis) const {
    Reach reach{torso.hips, vec3(0)};
    for (size_t link = 0; link < rig.spine.size(); ++link) {
        const int next = link + 1 < rig.spine.size() ? rig.spine[link + 1] : carried;
        const vec3 bone = rotationOf(torso, link) * (shape.position(next) - shape.position(rig.spine[link]));
        reach.end += bone;
        reach.lever += bone * shareUpTo(link, withPelvis);
    }
    return reach;
}

// A leg that slowed as it straightened would let its foot slide. The hips give way instead, by the same curve.
float TorsoPlan::dropToReachFeet(const Torso& torso) const {
    float drop = 0;
    for (const int side : {leftSide, rightSide}) {
        const LimbRig& leg = rig.legs[side];
        if (!leg.exists())
            continue;
        const vec3 socket = rotationOf(torso, 0) * (base.position(leg.upper) - base.position(rig.hips()));
        const vec3 span = torso.hips + socket - footPosition(side);
        const float allowed = softLimit(glm::length(span), 0.998F * leg.length, params.softness * leg.length);
        drop = std::max(drop, span.y - std::sqrt(std::max(0.0F, square(allowed) - square(span.x) - square(span.z))));
    }
    return drop;
}

} // namespace sinew
