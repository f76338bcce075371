#include "authoring/fitting/counterpart.h"

namespace sinew {
namespace {

// A joint of each rig.
using JointPair = std::pair<int, int>;

// The head comes first, so that the spine is matched along its way to the head and not to an arm.
std::vector<JointPair> sharedRoles(const RoledRig& from, const RoledRig& to) {
    std::vector<JointPair> pairs;
    for (const std::string& role : roleNames())
        if (from.roles.contains(role) && to.roles.contains(role))
            pairs.emplace_back(from.roles.at(role), to.roles.at(role));
    return pairs;
}

// Metres along the bones from `top` down to `joint`. It is never 0.
float lengthOfChain(const RoledRig& rig, int top, int joint) {
    float length = 1e-6F;
    for (; joint != top; joint = rig.skeleton.joints[joint].parent)
        length += glm::distance(rig.rest.position(joint), rig.rest.position(rig.skeleton.joints[joint].parent));
    return length;
}

} // namespace

int counterpartOf(int joint, const RoledRig& from, const RoledRig& to) {
    const std::vector<JointPair> pairs = sharedRoles(from, to);
    std::optional<JointPair> above;
    for (const JointPair& pair : pairs) {
        if (pair.first == joint)
            return pair.second;
        if (from.skeleton.isAncestor(pair.first, joint) && (!above || pair.first > above->first))
            above = pair;
    }
    const auto below = std::ranges::find_if(pairs, [&](const JointPair& pair) {
        return above && from.skeleton.isAncestor(joint, pair.first) &&
               to.skeleton.isAncestor(above->second, pair.second);
    });

    if (below != pairs.end()) { // On a chain between two roles: as far along it.
        const float fraction =
            lengthOfChain(from, above->first, joint) / lengthOfChain(from, above->first, below->first);
        const float length = fraction * lengthOfChain(to, above->second, below->second);
        return std::ranges::min(to.skeleton.path(above->second, below->second), {},
                                [&](int other) { return std::abs(lengthOfChain(to, above->second, other) - length); });
    }

    // Beyond the last role, as a finger is: as far from it.
    const vec3 place = from.rest.position(joint) +
                       (above ? to.rest.position(above->second) - from.rest.position(above->first) : vec3(0));
    std::vector<int> candidates;
    for (int other = 0; other < to.skeleton.size(); ++other)
        if (!above || other == above->second || to.skeleton.isAncestor(above->second, other))
            candidates.push_back(other);
    return std::ranges::min(candidates, {}, [&](int other) {
        return std::pair{!to.skeleton.joints[other].skinned, glm::distance(to.rest.position(other), place)};
    });
}

} // namespace sinew
