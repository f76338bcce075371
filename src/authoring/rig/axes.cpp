#include "authoring/rig/axes.h"

#include "authoring/rig/footing.h"

namespace sinew {
namespace {

constexpr float forwardSnapDegrees = 30;
constexpr float minToeLead = 0.1F; // In leg lengths. A smaller lead does not show which way the body faces.
constexpr float minKneeLead = 0.05F;
// Of the diagonal of the bounds. A head nearer to their centre shows no direction.
constexpr float minHeadOffset = 0.02F;

// The nearest coordinate axis if it is close enough, or else the direction normalised. Models are nearly always built
// along an axis, and then posed a little off it.
vec3 snapped(vec3 direction, float withinDegrees) {
    const vec3 size = glm::abs(direction);
    const int axis = size.y >= size.x && size.y >= size.z ? 1 : size.z >= size.x ? 2 : 0;
    vec3 nearest(0);
    nearest[axis] = direction[axis] < 0 ? -1 : 1;
    return angleBetween(direction, nearest) <= glm::radians(withinDegrees) ? nearest : glm::normalize(direction);
}

// How far the toes are ahead of the ankles along `forward`, in leg lengths, summed over the legs.
float toeLead(const Bones& bones, const BodyJoints& body, vec3 forward) {
    float lead = 0;
    for (const LimbJoints& leg : body.legs)
        if (leg != noLimb)
            lead += glm::dot(bones.span(leg[2], bones.mainPath(leg[2], 4).back()), forward) /
                    glm::length(bones.span(leg[0], leg[2]));
    return lead;
}

// The same for how far the knees are ahead of the hips and the ankles.
float kneeLead(const Bones& bones, const BodyJoints& body, vec3 forward) {
    float lead = 0;
    for (const LimbJoints& leg : body.legs)
        if (leg != noLimb)
            lead += glm::dot(bones.span(leg[0], leg[1]) + bones.span(leg[2], leg[1]), forward) /
                    glm::length(bones.span(leg[0], leg[2]));
    return lead;
}

} // namespace

std::optional<vec3> limbBase(const Bones& bones, const std::array<LimbJoints, 2>& limbs) {
    if (limbs[0] == noLimb && limbs[1] == noLimb)
        return std::nullopt;
    return (bones[limbs[limbs[0] == noLimb][0]].position + bones[limbs[limbs[1] != noLimb][0]].position) / 2.0F;
}

vec3 limbDirection(const Bones& bones, const std::array<LimbJoints, 2>& limbs) {
    vec3 sum(0);
    for (const LimbJoints& limb : limbs)
        if (limb != noLimb)
            sum += bones.span(limb[0], limb[bones.carries(limb[1], limb[2]) ? 2 : 1]);
    return sum;
}

RigAxes bodyAxes(const Bones& bones, const Roles& roles) {
    const BodyJoints body = bodyJointsOf(roles);
    vec3 rise = -limbDirection(bones, body.legs);
    if (body.hips != noJoint && body.head != noJoint)
        rise += 2.0F * bones.span(body.hips, body.head);
    RigAxes axes{.up = snapped(directionOr(rise, upAxis), 90)};

    const auto hasBoth = [](const std::array<LimbJoints, 2>& limbs) {
        return limbs[0] != noLimb && limbs[1] != noLimb;
    };
    const vec3 usual = usualForward(axes.up);
    if (!hasBoth(body.legs) && !hasBoth(body.arms))
        return {usual, axes.up};
    const auto& pair = hasBoth(body.legs) ? body.legs : body.arms;
    const vec3 left = bones.span(pair[rightSide][0], pair[leftSide][0]);
    axes.forward = snapped(directionOr(glm::cross(left, axes.up), usual), forwardSnapDegrees);

    const float toes = toeLead(bones, body, axes.forward);
    const float knees = kneeLead(bones, body, axes.forward);
    const bool sidesAreNamed = !bones[pair[leftSide][0]].name.side.empty();
    if (std::abs(toes) > minToeLead ? toes < 0 : !sidesAreNamed && knees < -minKneeLead)
        axes.forward = vec3(0) - axes.forward;
    return axes;
}

bool toesShowFacing(const Bones& bones, const Roles& roles) {
    return toeLead(bones, bodyJointsOf(roles), bodyAxes(bones, roles).forward) > minToeLead;
}

RigAxes creatureAxes(const Bones& bones, const Roles& roles) {
    const int head = jointIn(roles, "head");
    if (head == noJoint)
        return {};
    const vec3 up = footingOf(bones, branchPairs(bones)).up;
    const vec3 ahead = across(bones[head].position - bones.bounds.centre(), up);
    if (glm::length(ahead) <= minHeadOffset * bones.size())
        return {usualForward(up), up};
    return {snapped(ahead, forwardSnapDegrees), up};
}

} // namespace sinew
