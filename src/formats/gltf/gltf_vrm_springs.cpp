#include "formats/gltf/gltf_values.h"
#include "formats/gltf/gltf_vrm.h"

namespace sinew {
namespace {

// All within what a scene may state.
constexpr size_t maxDeclaredSprings = 512;
constexpr size_t maxBonesInSpring = 256;
constexpr size_t maxBonesInSprings = 4096;
constexpr size_t maxColliderGroups = 512;
constexpr size_t maxCollidersInGroups = 4096;

// Version 0 writes its vectors in Unity's space, whose z is the other way.
vec3 unityVectorOr(const nlohmann::json& vector, vec3 fallback) {
    return {numberOr(jsonAt(vector, "/x"), fallback.x), numberOr(jsonAt(vector, "/y"), fallback.y),
            0 - numberOr(jsonAt(vector, "/z"), -fallback.z)};
}

VrmBoneValues boneValuesOf(const nlohmann::json& owner, const char* stiffnessKey, vec3 gravityDirection) {
    return {numberOr(jsonAt(owner, stiffnessKey), 1, 0),
            directionOr(gravityDirection, vec3(0)) * numberOr(jsonAt(owner, "/gravityPower"), 0),
            numberOr(jsonAt(owner, "/dragForce"), VrmBoneValues{}.drag, 0, 1),
            numberOr(jsonAt(owner, "/hitRadius"), 0, 0)};
}

class VrmSpringReader {
public:
    VrmSpringReader(const NodeTree& nodes, Model& into)
        : tree(nodes), model(into), hints(into.hints), taken(nodes.skeleton.joints.size()) {}

    void readVersion0(const nlohmann::json& secondary) {
        for (const auto& group : jsonAt(secondary, "/colliderGroups")) {
            if (!startGroup())
                break;
            for (const auto& sphere : jsonAt(group, "/colliders")) {
                const vec3 centre = unityVectorOr(jsonAt(sphere, "/offset"), vec3(0));
                addCollider(jsonAt(group, "/node"), {centre, centre, numberOr(jsonAt(sphere, "/radius"), 0, 0)});
            }
        }
        for (const auto& group : jsonAt(secondary, "/boneGroups")) {
            const VrmBoneValues values =
                boneValuesOf(group, "/stiffiness", unityVectorOr(jsonAt(group, "/gravityDir"), -upAxis));
            const SpringHint empty = emptySpringOf(group);
            for (const auto& node : jsonAt(group, "/bones"))
                if (const int root = tree.jointIfAny(node); root != noJoint && !taken[root])
                    addSubtree(root, values, empty);
        }
    }

    void readVersion1(const nlohmann::json& extension) {
        const auto& colliders = jsonAt(extension, "/colliders");
        for (const auto& group : jsonAt(extension, "/colliderGroups")) {
            if (!startGroup())
                break;
            for (const auto& index : jsonAt(group, "/colliders"))
                if (colliders.is_array() && index.is_number_unsigned() && index < colliders.size())
                    addShapedCollider(colliders[index.get<size_t>()]);
        }
        for (const auto& spring : jsonAt(extension, "/springs"))
            addListed(spring);
    }

private:
    void warnOfLimit(size_t limit, std::string_view things) {
        addOnce(model.warnings,
                fmt::format("it has more than the limit of {} {}; the rest are left out", limit, things));
    }

    bool startGroup() {
        if (hints.colliderGroups.size() == maxColliderGroups) {
            warnOfLimit(maxColliderGroups, "collider groups");
            return false;
        }
        hints.colliderGroups.emplace_back();
        return true;
    }

    void addCollider(const nlohmann::json& node, const Capsule& shape) {
        const int joint = tree.jointIfAny(node);
        if (joint == noJoint) {
            addOnce(model.warnings, "a spring's collider is on a node that is not in the scene, and is left out");
        } else if (hints.colliderGroups.back().size() == maxVrmColliders) {
            warnOfLimit(maxVrmColliders, "colliders for one spring");
        } else if (colliderCount == maxCollidersInGroups) {
            warnOfLimit(maxCollidersInGroups, "colliders");
        } else {
            hints.colliderGroups.back().push_back({joint, shape});
            ++colliderCount;
        }
    }

    void addShapedCollider(const nlohmann::json& collider) {
        const auto& capsule = jsonAt(collider, "/shape/capsule");
        const auto& shape = capsule.is_null() ? jsonAt(collider, "/shape/sphere") : capsule;
        const vec3 from = tripleOr(jsonAt(shape, "/offset"), vec3(0));
        const vec3 to = capsule.is_null() ? from : tripleOr(jsonAt(shape, "/tail"), vec3(0));
        if (shape.is_null())
            addOnce(model.warnings, "a spring's collider is neither a sphere nor a capsule, and is left out");
        else
            addCollider(jsonAt(collider, "/node"), {from, to, numberOr(jsonAt(shape, "/radius"), 0, 0)});
    }

    // Both versions give the centre and the groups alike.
    SpringHint emptySpringOf(const nlohmann::json& owner) {
        SpringHint spring{.centre = tree.jointIfAny(jsonAt(owner, "/center"))};
        size_t colliders = 0;
        for (const auto& index : jsonAt(owner, "/colliderGroups")) {
            if (!index.is_number_unsigned() || index >= hints.colliderGroups.size())
                continue;
            const auto group = index.get<size_t>();
            const size_t added = hints.colliderGroups[group].size();
            if (added == 0 || std::ranges::count(spring.colliderGroups, group) > 0)
                continue;
            colliders += added;
            if (colliders > maxVrmColliders)
                warnOfLimit(maxVrmColliders, "colliders for one spring");
            else
                spring.colliderGroups.push_back(group);
        }
        return spring;
    }

    // Every node under a listed one swings, and points at its first child. Its other children start chains of their
    // own.
    void addSubtree(int root, const VrmBoneValues& values, const SpringHint& empty) {
        for (int first = root; first < tree.subtreeEnds[root] && !isFull; ++first) {
            SpringHint spring = empty;
            for (spring.end = first; !taken[spring.end] && spring.bones.size() < maxBonesInSpring;) {
                taken[spring.end] = true;
                spring.bones.push_back({values, spring.end});
                spring.end += tree.carries(spring.end, spring.end + 1) ? 1 : 0;
            }
            addSpring(std::move(spring));
        }
    }

    // The last listed joint is only an end.
    void addListed(const nlohmann::json& written) {
        SpringHint spring = emptySpringOf(written);
        VrmBoneValues values;
        for (const auto& listed : jsonAt(written, "/joints")) {
            const int joint = tree.jointIfAny(jsonAt(listed, "/node"));
            if (joint == noJoint || (spring.end != noJoint && !tree.carries(spring.end, joint))) {
                addOnce(model.warnings,
                        "a spring lists a node that does not hang from the one before, so it ends there");
                break;
            }
            if (spring.bones.size() == maxBonesInSpring) {
                warnOfLimit(maxBonesInSpring, "bones in one spring");
                break;
            }
            if (spring.end != noJoint)
                spring.bones.push_back({values, spring.end});
            spring.end = joint;
            values = boneValuesOf(listed, "/stiffness", tripleOr(jsonAt(listed, "/gravityDir"), -upAxis));
        }
        addSpring(std::move(spring));
    }

    void addSpring(SpringHint spring) {
        if (spring.bones.empty())
            return;
        boneCount += spring.bones.size();
        isFull = hints.springs.size() == maxDeclaredSprings || boneCount > maxBonesInSprings;
        if (!isFull)
            hints.springs.push_back(std::move(spring));
        else if (hints.springs.size() == maxDeclaredSprings)
            warnOfLimit(maxDeclaredSprings, "springs");
        else
            warnOfLimit(maxBonesInSprings, "spring bones");
    }

    const NodeTree& tree;
    Model& model;
    RigHints& hints;
    std::vector<bool> taken; // By joint.
    size_t boneCount = 0;
    size_t colliderCount = 0;
    bool isFull = false;
};

} // namespace

void readVrmSprings(const nlohmann::json& json, const NodeTree& tree, Model& model) {
    VrmSpringReader reader(tree, model);
    if (const auto& extension = jsonAt(json, "/extensions/VRMC_springBone"); !extension.is_null())
        reader.readVersion1(extension);
    else
        reader.readVersion0(jsonAt(json, "/extensions/VRM/secondaryAnimation"));
    std::ranges::stable_sort(model.hints.springs, {},
                             [](const SpringHint& spring) { return spring.bones.front().joint; });
}

} // namespace sinew
