#include "authoring/rig/footing.h"

namespace sinew {
namespace {

// A leg's drop is the height from its highest joint to its lowest.
constexpr float minDropToLength = 0.25F; // Even a spider's is more.
constexpr float minDropToBody = 0.04F;   // Of the diagonal of the skeleton's bounds.
constexpr float maxLiftToDrop = 0.2F;    // Of the foot above the lowest joint of all.
constexpr float minTopToDrop = 0.3F;     // Of the leg's top above its foot. The rest is a knee that is held high.
constexpr size_t maxFootingJoints = 16;
constexpr size_t maxFootingPairs = 64;
constexpr float maxLooseFootOffset = 0.25F; // From straight below the leg's end, in heights of that leg.

// A foot may hang from the root, for an animator's IK. Its leg then ends at the knee, well above it.
bool hasLooseFoot(const Bones& bones, int top, int knee, vec3 up, float floor) {
    const float height = glm::dot(bones[top].position, up) - floor;
    for (int joint = 0; joint < bones.count(); ++joint)
        if (const Bone& foot = bones[joint];
            foot.skinWeight > 0 && foot.depth < bones[knee].depth && !bones.carries(joint, top) &&
            foot.name.side == bones[top].name.side && glm::dot(foot.position, up) - floor < maxLiftToDrop * height &&
            glm::length(across(bones.span(knee, joint), up)) < maxLooseFootOffset * height)
            return true;
    return false;
}

bool reachesFloor(const Bones& bones, int top, vec3 up) {
    const auto heightOfJoint = [&](int joint) { return glm::dot(bones[joint].position, up); };
    const std::vector<int> path = bones.mainPath(top, maxFootingJoints);
    const auto [foot, highest] = std::ranges::minmax(path, {}, heightOfJoint);
    const float floor = std::min(glm::dot(bones.bounds.min, up), glm::dot(bones.bounds.max, up));
    const float drop = heightOfJoint(highest) - heightOfJoint(foot);
    if (drop <= minDropToLength * bones[top].reach || drop <= minDropToBody * bones.size() ||
        heightOfJoint(top) - heightOfJoint(foot) < minTopToDrop * drop)
        return false;
    return heightOfJoint(foot) - floor < maxLiftToDrop * drop || hasLooseFoot(bones, top, foot, up, floor);
}

// A hind leg that slants back may end further back than any other joint, but it still goes mostly down.
bool pointsDown(const Bones& bones, const BranchPair& pair, vec3 up) {
    constexpr float maxSlantDegrees = 35;
    vec3 sum(0);
    for (const int top : pair.tops)
        sum += bones.span(top, bones.mainPath(top, maxFootingJoints).back());
    return angleBetween(sum, -up) < glm::radians(maxSlantDegrees);
}

// One pair may be flippers, or a flying bird's legs, that trail behind it. Those lie along the body, whereas a body
// that stands on two legs is longer from nose to tail than it is tall.
bool liesAcross(const Bones& bones, const BranchPair& pair, vec3 up) {
    const vec3 along = directionOr(glm::cross(bones.span(pair.tops[0], pair.tops[1]), up), vec3(0));
    const vec3 size = bones.bounds.max - bones.bounds.min;
    return glm::dot(size, glm::abs(along)) > glm::dot(size, glm::abs(up));
}

// The fewer the legs, the more it takes to believe that +Y is not up.
bool overrulesY(const Bones& bones, const Footing& footing) {
    const BranchPair& first = footing.legs.front();
    return footing.legs.size() > 2 ||
           (pointsDown(bones, first, footing.up) && (footing.legs.size() == 2 || liesAcross(bones, first, footing.up)));
}

} // namespace

bool Footing::standsOn(const Bones& bones, int joint) const {
    return std::ranges::any_of(legs, [&](const BranchPair& pair) {
        return bones.carries(pair.tops[0], joint) || bones.carries(pair.tops[1], joint);
    });
}

Footing footingOf(const Bones& bones, const std::vector<BranchPair>& pairs) {
    Footing best;
    for (const vec3 up : {upAxis, forwardAxis, vec3(0, 0, -1), leftAxis, vec3(-1, 0, 0)}) {
        Footing footing{up};
        for (const BranchPair& pair : std::span(pairs).first(std::min(pairs.size(), maxFootingPairs)))
            if (pair.limbSize > 0 && !bones.isUnweighted(pair.tops[0]) && reachesFloor(bones, pair.tops[0], up) &&
                reachesFloor(bones, pair.tops[1], up))
                footing.legs.push_back(pair);
        if (footing.legs.size() > best.legs.size() && (up == upAxis || overrulesY(bones, footing)))
            best = std::move(footing);
    }
    return best;
}

} // namespace sinew
