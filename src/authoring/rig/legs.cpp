#include "authoring/rig/legs.h"

#include "authoring/rig/shape.h"
#include "motion/core/capsule.h"

namespace sinew {
namespace {

constexpr size_t maxLegJoints = 16;
constexpr size_t maxLegPairs = 8;
constexpr float minLegSlope = 0.5F; // The sine of the angle below level at which a bone counts as going down.

// As fractions of the height of a leg's top above the lowest joint.
constexpr float maxFootHeight = 0.2F;
constexpr float minKneeClearance = 0.1F; // From both the hip and the foot.

constexpr float minLegHeight = 0.04F; // Of the diagonal of the skeleton's bounds.

// A foot may be parented to the root and not to its leg. This is the low joint nearest to below the leg's last.
int looseFootBelow(const Bones& bones, std::span<const int> leg, float maxY, float maxDistance) {
    int foot = noJoint;
    for (int joint = 0; joint < bones.count(); ++joint) {
        const float distance = glm::length(bones.span(leg.back(), joint));
        if (distance < maxDistance && bones[joint].position.y <= maxY && bones[joint].isJoint &&
            !bones.carries(joint, leg.front()) && !bones.carries(leg.front(), joint)) {
            foot = joint;
            maxDistance = distance;
        }
    }
    return foot;
}

// The branch that starts at `top`, from its first bone that goes down to its first joint that is near the ground.
std::vector<int> pathToGround(const Bones& bones, int top) {
    std::vector<int> path = bones.mainPath(top, maxLegJoints);
    const auto hip = std::ranges::adjacent_find(path, [&](int from, int to) {
        return -bones.span(from, to).y > minLegSlope * glm::length(bones.span(from, to));
    });
    if (hip == path.end())
        return {};
    const std::ptrdiff_t first = hip - path.begin();
    const float height = bones[*hip].position.y - bones.bounds.min.y;
    if (height < minLegHeight * bones.size())
        return {};

    const float maxY = bones.bounds.min.y + maxFootHeight * height;
    const auto low = std::find_if(hip, path.end(), [&](int joint) { return bones[joint].position.y <= maxY; });
    if (low != path.end())
        path.erase(low + 1, path.end());
    else if (const int foot = looseFootBelow(bones, path, maxY, (1 - maxFootHeight) * height); foot != noJoint)
        path.push_back(foot);
    else
        return {};
    // A sprawling leg goes down only from its knee.
    path.erase(path.begin(), path.begin() + std::clamp<std::ptrdiff_t>(std::ssize(path) - 3, 0, first));
    return path;
}

// The knee is the joint that is furthest off the line from hip to foot, since straightening it gives the most reach.
LimbJoints legFrom(const Bones& bones, int top) {
    const std::vector<int> path = pathToGround(bones, top);
    if (path.size() < 3)
        return noLimb;
    const Capsule line{bones[path.front()].position, bones[path.back()].position, 0};
    const float clearance = minKneeClearance * glm::distance(line.from, line.to);
    LimbJoints leg = noLimb;
    float furthest = -1;
    for (const int joint : std::span(path).subspan(1, path.size() - 2)) {
        const vec3 knee = bones[joint].position;
        if (line.distance(knee) > furthest && glm::distance(knee, line.from) > clearance &&
            glm::distance(knee, line.to) > clearance) {
            furthest = line.distance(knee);
            leg = {path.front(), joint, path.back()};
        }
    }
    return leg;
}

} // namespace

std::vector<LimbJoints> standingLegs(const Skeleton& skeleton) {
    Model meshless;
    meshless.skeleton = skeleton;
    const Bones bones(meshless);
    std::vector<LimbJoints> legs;
    for (const BranchPair& pair : branchPairs(bones)) {
        const auto overlaps = [&](const LimbJoints& leg) {
            return std::ranges::any_of(
                pair.tops, [&](int top) { return bones.carries(top, leg[0]) || bones.carries(leg[0], top); });
        };
        if (legs.size() == 2 * maxLegPairs || std::ranges::any_of(legs, overlaps))
            continue;
        const LimbJoints one = legFrom(bones, pair.tops[0]);
        const LimbJoints other = one == noLimb ? noLimb : legFrom(bones, pair.tops[1]);
        if (other != noLimb && one[2] != other[2])
            legs.insert(legs.end(), {one, other});
    }
    return legs;
}

} // namespace sinew
