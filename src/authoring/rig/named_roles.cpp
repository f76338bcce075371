#include "authoring/rig/named_roles.h"

namespace sinew {
namespace {

using Synonyms = std::vector<std::string_view>; // The most reliable first.

const std::array<Synonyms, 3> armWords{{{"upperarm", "uparm", "armupper", "humerus", "shldr", "arm", "shoulder"},
                                        {"forearm", "lowerarm", "armlower", "lowarm", "elbow"},
                                        {"wrist", "hand"}}};
const std::array<Synonyms, 3> legWords{{{"thigh", "upperleg", "upleg", "legupper", "femur", "leg", "hip"},
                                        {"shin", "calf", "lowerleg", "leglower", "lowleg", "knee", "leg"},
                                        {"ankle", "foot"}}};

// The joints on `side` that have one of the names. Those that move the mesh come first; after that they are in the
// order of `words`, and then of the skeleton.
std::vector<int> jointsCalled(const Bones& bones, std::string_view side, const Synonyms& words) {
    constexpr size_t maxCandidates = 12;
    std::vector<int> found;
    for (const std::string_view word : words)
        for (int joint = 0; joint < bones.count() && found.size() < maxCandidates; ++joint)
            if (const Bone& bone = bones[joint]; bone.isJoint && bone.name.word == word && bone.name.side == side)
                found.push_back(joint);
    std::ranges::stable_sort(found, {}, [&](int joint) {
        return std::pair{bones.isUnweighted(joint), !bones.skeleton.joints[joint].skinned};
    });
    return found;
}

// Whether `to` is a descendant of `from`, and is not in the same place.
bool isBone(const Bones& bones, int from, int to) {
    return bones.carries(from, to) && glm::length(bones.span(from, to)) > 0;
}

// The wrist or ankle. It is a named joint below the lower bone; else a named one elsewhere, since an IK rig may parent
// a foot to the root; else the lower bone's most central child.
int limbEnd(const Bones& bones, int upper, int lower, const std::vector<int>& named) {
    for (const int end : named)
        if (isBone(bones, lower, end))
            return end;
    for (const int end : named)
        if (!bones.carries(end, lower) && !bones.carries(upper, end) && !bones.isUnweighted(end))
            return end;
    const std::vector<int>& children = bones[lower].children;
    if (children.empty())
        return noJoint;
    vec3 middle(0);
    for (const int child : children)
        middle += bones[child].position / static_cast<float>(children.size());
    const int end =
        std::ranges::min(children, {}, [&](int child) { return glm::distance(bones[child].position, middle); });
    return isBone(bones, lower, end) ? end : noJoint;
}

void addLimb(const Bones& bones, int side, const std::array<Synonyms, 3>& words, const LimbRoles& names, Roles& roles) {
    const std::string_view prefix = side == leftSide ? "left_" : "right_";
    const std::vector<int> lowers = jointsCalled(bones, prefix, words[1]);
    const std::vector<int> ends = jointsCalled(bones, prefix, words[2]);
    for (const int upper : jointsCalled(bones, prefix, words[0])) {
        for (const int lower : lowers) {
            // Two joints with one name, such as "leg_1" and "leg_2", are not trusted: the first may be a bone of the
            // pelvis.
            if (!isBone(bones, upper, lower) || bones[upper].name.word == bones[lower].name.word ||
                bones.isUnweighted(upper))
                continue;
            if (const int end = limbEnd(bones, upper, lower, ends); end != noJoint) {
                roles.insert({{names[0], upper}, {names[1], lower}, {names[2], end}});
                return;
            }
        }
    }
}

} // namespace

Roles rolesFromVrm(const RigHints& hints) {
    Roles roles;
    const auto take = [&](const std::string& role, const std::string& bone) {
        if (const auto found = hints.humanBones.find(bone); found != hints.humanBones.end())
            roles[role] = found->second;
    };
    take("hips", "hips");
    take("neck_base", "neck");
    take("head", "head");
    take("jaw", "jaw");
    for (const int side : {leftSide, rightSide}) {
        const std::string prefix = side == leftSide ? "left" : "right";
        for (size_t part = 0; part < 3; ++part) {
            take(armRoles(side)[part], prefix + std::array{"UpperArm", "LowerArm", "Hand"}[part]);
            take(legRoles(side)[part], prefix + std::array{"UpperLeg", "LowerLeg", "Foot"}[part]);
        }
    }
    return roles;
}

Roles rolesFromNames(const Bones& bones) {
    Roles roles;
    const auto take = [&](const std::string& role, const Synonyms& words, auto fits) {
        const std::vector<int> found = jointsCalled(bones, "", words);
        if (const auto joint = std::ranges::find_if(found, fits); joint != found.end())
            roles[role] = *joint;
    };
    const auto movesMesh = [&](int joint) { return !bones.isUnweighted(joint); };
    take("hips", {"hips", "hip", "pelvis"}, movesMesh);
    take("head", {"head", "skull"}, movesMesh);
    if (const int head = jointIn(roles, "head"); head != noJoint) {
        const auto onHead = [&](int joint) { return isBone(bones, head, joint); };
        take("neck_base", {"neck", "necklower", "lowerneck", "necktwist"},
             [&](int joint) { return isBone(bones, joint, head); });
        take("jaw", {"jaw", "lowerjaw", "jawlower", "jawroot", "mouthlower", "mandible"}, onHead);
        take("mouth", {"bite", "mouth"}, onHead);
    }
    for (const int side : {leftSide, rightSide}) {
        addLimb(bones, side, armWords, armRoles(side), roles);
        addLimb(bones, side, legWords, legRoles(side), roles);
    }
    return roles;
}

} // namespace sinew
