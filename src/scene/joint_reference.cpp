#include "scene/joint_reference.h"

#include "motion/core/input_error.h"
#include "text/suggest.h"

#include <fmt/format.h>

namespace sinew {
namespace {

// A mesh's node often has the name of the joint that carries it.
int firstJointThat(const Skeleton& skeleton, auto&& matches) {
    for (const bool skinned : {true, false})
        for (int index = 0; index < skeleton.size(); ++index)
            if (skeleton.joints[index].skinned == skinned && matches(skeleton.joints[index]))
                return index;
    return noJoint;
}

std::string withParent(const Skeleton& skeleton, const Joint& joint) {
    return (joint.parent == noJoint ? "" : skeleton.joints[joint.parent].name) + '/' + joint.name;
}

} // namespace

int tryFindJoint(const Skeleton& skeleton, std::string_view reference) {
    if (reference.empty())
        return noJoint;
    int found = firstJointThat(skeleton, [&](const Joint& joint) { return joint.name == reference; });
    if (found == noJoint && reference.find('/') != std::string_view::npos)
        found = firstJointThat(skeleton, [&](const Joint& joint) {
            return reference.ends_with(joint.name) && withParent(skeleton, joint) == reference;
        });
    if (found == noJoint && reference.starts_with('#'))
        found = firstJointThat(skeleton,
                               [&](const Joint& joint) { return std::to_string(joint.node) == reference.substr(1); });
    return found;
}

int findJoint(const Skeleton& skeleton, std::string_view reference) {
    if (const int found = tryFindJoint(skeleton, reference); found != noJoint)
        return found;
    std::vector<std::string> names;
    for (const Joint& joint : skeleton.joints)
        names.push_back(joint.name);
    throw InputError(fmt::format("the model has no joint \"{}\"{}", reference, suggestion(reference, names)));
}

std::string jointReference(const Skeleton& skeleton, int joint) {
    if (joint == noJoint)
        return "";
    const Joint& wanted = skeleton.joints[joint];
    for (const std::string& reference : {wanted.name, withParent(skeleton, wanted)})
        if (!wanted.name.empty() && tryFindJoint(skeleton, reference) == joint)
            return reference;
    return fmt::format("#{}", wanted.node);
}

} // namespace sinew
