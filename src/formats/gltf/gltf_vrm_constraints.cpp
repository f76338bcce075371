#include "formats/gltf/gltf_values.h"
#include "formats/gltf/gltf_vrm.h"

namespace sinew {
namespace {

constexpr size_t maxDeclaredConstraints = 512;

// "X" for a roll, or "PositiveX" and "NegativeX" for an aim. Zero for anything else.
vec3 constraintAxisOf(const nlohmann::json& name) {
    vec3 axis(0);
    for (int index = 0; index < 3; ++index) {
        const std::string letter(1, "XYZ"[index]);
        if (name == letter || name == "Positive" + letter)
            axis[index] = 1;
        else if (name == "Negative" + letter)
            axis[index] = -1;
    }
    return axis;
}

// Nothing if it lacks a type, a source or an axis.
std::optional<NodeConstraint> constraintOf(const nlohmann::json& written, int joint, const NodeTree& tree) {
    for (const ConstraintType type : {ConstraintType::Rotation, ConstraintType::Roll, ConstraintType::Aim}) {
        const std::string key = fmt::format("/{}", namesOf(type)[static_cast<size_t>(type)]);
        const auto& values = jsonAt(written, key);
        const int source = tree.jointIfAny(jsonAt(values, "/source"));
        const vec3 axis = type == ConstraintType::Rotation ? leftAxis : constraintAxisOf(jsonAt(values, key + "Axis"));
        if (source != noJoint && source != joint && axis != vec3(0))
            return NodeConstraint{type, joint, source, axis, numberOr(jsonAt(values, "/weight"), 1, 0, 1)};
    }
    return std::nullopt;
}

// An aim reads positions, which every ancestor's rotation moves. The others read only their source's own rotation.
bool dependsOn(const NodeConstraint& later, const NodeConstraint& earlier, const NodeTree& tree) {
    if (later.type != ConstraintType::Aim)
        return later.source == earlier.joint;
    return later.joint != earlier.joint &&
           (tree.carries(earlier.joint, later.source) || tree.carries(earlier.joint, later.joint));
}

// Kahn's sort. Those on a loop, or after one, never become free and are left out.
std::vector<NodeConstraint> inDependencyOrder(std::span<const NodeConstraint> found, const NodeTree& tree) {
    std::vector<NodeConstraint> ordered;
    std::vector<std::ptrdiff_t> waiting;
    for (const NodeConstraint& each : found) {
        waiting.push_back(
            std::ranges::count_if(found, [&](const auto& other) { return dependsOn(each, other, tree); }));
        if (waiting.back() == 0)
            ordered.push_back(each);
    }
    for (size_t done = 0; done < ordered.size(); ++done)
        for (size_t index = 0; index < found.size(); ++index)
            if (dependsOn(found[index], ordered[done], tree) && --waiting[index] == 0)
                ordered.push_back(found[index]);
    return ordered;
}

} // namespace

void readVrmConstraints(const nlohmann::json& json, const NodeTree& tree, Model& model) {
    std::vector<NodeConstraint> found;
    const auto& nodes = jsonAt(json, "/nodes");
    for (int joint = 0; joint < tree.skeleton.size(); ++joint) {
        const auto& node = nodes.at(tree.skeleton.joints[joint].node);
        if (!node.contains("extensions") || !node["extensions"].contains("VRMC_node_constraint"))
            continue;
        const auto constraint = constraintOf(jsonAt(node, "/extensions/VRMC_node_constraint/constraint"), joint, tree);
        if (!constraint)
            addOnce(model.warnings, "a node constraint lacks a type, a source or an axis, and is left out");
        else if (found.size() < maxDeclaredConstraints)
            found.push_back(*constraint);
        else
            addOnce(model.warnings,
                    fmt::format("it has more than the limit of {} node constraints; the rest are left out",
                                maxDeclaredConstraints));
    }
    model.hints.constraints = inDependencyOrder(found, tree);
    if (model.hints.constraints.size() < found.size())
        model.warnings.emplace_back("some node constraints depend on one another in a loop, and are left out");
}

} // namespace sinew
