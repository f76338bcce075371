#pragma once

#include "motion/core/math.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sinew {

// Scales, then rotates, then translates. Like every struct that is saved to a file, it has a static `fields`, which
// lists each member under the key that it has there.
struct Transform {
    vec3 translation{0};
    quat rotation{1, 0, 0, 0};
    vec3 scale{1};

    [[nodiscard]] mat4 matrix() const;
    // A point from the local space to the outer one, and back. The way back needs a scale with no zero in it.
    [[nodiscard]] vec3 point(vec3 local) const { return translation + rotation * (scale * local); }
    [[nodiscard]] vec3 localPoint(vec3 p) const { return glm::conjugate(rotation) * (p - translation) / scale; }

    static void fields(auto& self, auto&& visit) {
        visit("translation", self.translation);
        visit("rotation", self.rotation);
        visit("scale", self.scale);
    }
};

// Interpolates from `a` at weight 0 to `b` at weight 1.
Transform blend(const Transform& a, const Transform& b, float weight);

// Blends each transform of `pose` toward the same one of `other`, which must be as long.
void blendToward(std::span<Transform> pose, std::span<const Transform> other, float weight);

constexpr int noJoint = -1;

struct Joint {
    std::string name;
    int parent = noJoint;      // An index in the skeleton, below this joint's own; noJoint for a root.
    Transform rest;            // In the parent's space.
    int node = 0;              // The index of its node in the model's file.
    bool skinned = true;       // False for a node that only groups others or carries a mesh.
    std::optional<quat> bound; // Its rotation in the bind pose, if that differs from the rest rotation.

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
    mat4 toActor{1}; // From the parent space of the root joints to actor space.

    [[nodiscard]] int size() const { return static_cast<int>(joints.size()); }

    // A joint is not its own ancestor. Throws InputError if `joint` is missing or its ancestors are out of order.
    [[nodiscard]] bool isAncestor(int ancestor, int joint) const;
    [[nodiscard]] bool isDepthFirst() const;
    [[nodiscard]] bool hasTreeOf(const Skeleton& other) const; // The same names and parents.

    // Throws InputError unless `joint` is one of `joints`. `purpose` goes in the message, as in "the neck's base".
    void require(int joint, std::string_view purpose) const;

    // Throws InputError naming the first joint that breaks depth-first order.
    void requireDepthFirst() const;

    // From `ancestor` down to `joint`, both included. Throws InputError if either is missing, or if the first is not an
    // ancestor of the second.
    [[nodiscard]] std::vector<int> path(int ancestor, int joint) const;
};

// Skeleton::require, for code that has a pose and no skeleton.
void requireJoint(int joint, size_t jointCount, std::string_view purpose);

} // namespace sinew
