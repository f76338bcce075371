#pragma once

#include "motion/core/math.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sinew {

// A struct that is saved lists its members once, by their names in files, in a static `fields`.
struct Transform {
    vec3 translation{0};
    quat rotation{1, 0, 0, 0};
    vec3 scale{1};

    [[nodiscard]] mat4 matrix() const;
    [[nodiscard]] vec3 point(vec3 local) const { return translation + rotation * (scale * local); }
    [[nodiscard]] vec3 localPoint(vec3 p) const { return glm::conjugate(rotation) * (p - translation) / scale; }

    static void fields(auto& self, auto&& visit) {
        visit("translation", self.translation);
        visit("rotation", self.rotation);
        visit("scale", self.scale);
    }
};

Transform blend(const Transform& a, const Transform& b, float share);

// Moves each of `pose` the given share of the way to its twin in `other`.
void blendToward(std::span<Transform> pose, std::span<const Transform> other, float share);

constexpr int noJoint = -1;

struct Joint {
    std::string name;
    int parent = noJoint;
    Transform rest;            // In the parent's space.
    int node = 0;              // Its index in the file that it came from.
    bool skinned = true;       // False for a node that only groups others or carries a mesh.
    std::optional<quat> bound; // Its rotation when the mesh was bound to it, if that is not the rest rotation.

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("parent", self.parent);
        visit("rest", self.rest);
        visit("node", self.node);
        visit("skinned", self.skinned);
        visit("bound", self.bound);
    }
};

// Joints are in depth-first order, so that a joint's descendants directly follow it.
struct Skeleton {
    std::vector<Joint> joints;
    mat4 toActor{1}; // From the space of the top joints to actor space.

    [[nodiscard]] int size() const { return static_cast<int>(joints.size()); }
    [[nodiscard]] bool isAncestor(int ancestor, int joint) const;
    [[nodiscard]] bool isDepthFirst() const;
    [[nodiscard]] bool hasTreeOf(const Skeleton& other) const; // The same names and parents.

    // Throws InputError unless `joint` is one of `joints`. `purpose` goes in the message, as in "the neck's base".
    void require(int joint, std::string_view purpose) const;

    // Throws InputError naming the first joint that breaks depth-first order.
    void requireDepthFirst() const;

    // From `ancestor` down to `joint`, both included. Throws InputError if one is not above the other.
    [[nodiscard]] std::vector<int> path(int ancestor, int joint) const;
};

// Skeleton::require, for code that has a pose and no skeleton.
void requireJoint(int joint, size_t jointCount, std::string_view purpose);

} // namespace sinew
