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

    std::vector<int> candidates;
    vec3 place = from.rest.position(joint);
    if (below != pairs.end()) { // On a chain between two roles: as far along it.
        candidates = to.skeleton.path(above->second, below->second);
        const vec3 start = from.rest.position(above->first);
        const float fraction = glm::distance(start, place) /
                               std::max(glm::distance(start, from.rest.position(below->first)), minTrunkLength);
        place = glm::mix(to.rest.position(above->second), to.rest.position(below->second), fraction);
    } else { // Beyond the last role, as a finger is: as far from it.
        if (above)
            place += to.rest.position(above->second) - from.rest.position(above->first);
        for (int other = 0; other < to.skeleton.size(); ++other)
            if (!above || other == above->second || to.skeleton.isAncestor(above->second, other))
                candidates.push_back(other);
    }
    return std::ranges::min(candidates, {}, [&](int other) {
        return std::pair{!to.skeleton.joints[other].skinned, glm::distance(to.rest.position(other), place)};
    });
}

} // namespace sinew
