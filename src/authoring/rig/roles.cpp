#include "authoring/rig/roles.h"

namespace sinew {

LimbRoles armRoles(int side) {
    const std::string prefix = side == leftSide ? "left_" : "right_";
    return {prefix + "upper_arm", prefix + "forearm", prefix + "hand"};
}

LimbRoles legRoles(int side) {
    const std::string prefix = side == leftSide ? "left_" : "right_";
    return {prefix + "thigh", prefix + "shin", prefix + "foot"};
}

const std::vector<std::string>& bodyRoleNames() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all{"hips", "head"};
        for (const LimbRoles& limb : {armRoles(leftSide), armRoles(rightSide), legRoles(leftSide), legRoles(rightSide)})
            all.insert(all.end(), limb.begin(), limb.end());
        return all;
    }();
    return names;
}

const std::vector<std::string>& neckRoleNames() {
    static const std::vector<std::string> names{"neck_base", "head", "jaw", "mouth"};
    return names;
}

const std::vector<std::string>& roleNames() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all = bodyRoleNames();
        std::ranges::remove_copy(neckRoleNames(), std::back_inserter(all), "head");
        return all;
    }();
    return names;
}

int jointIn(const Roles& roles, std::string_view role) {
    const auto found = roles.find(role);
    return found == roles.end() ? noJoint : found->second;
}

BodyJoints bodyJointsOf(const Roles& roles) {
    const auto limb = [&](const LimbRoles& names) {
        const LimbJoints joints{jointIn(roles, names[0]), jointIn(roles, names[1]), jointIn(roles, names[2])};
        return std::ranges::count(joints, noJoint) == 0 ? joints : noLimb;
    };
    return {jointIn(roles, "hips"),
            jointIn(roles, "head"),
            {limb(armRoles(leftSide)), limb(armRoles(rightSide))},
            {limb(legRoles(leftSide)), limb(legRoles(rightSide))}};
}

} // namespace sinew
