#pragma once

#include "authoring/rig/joint_name.h"
#include "model/model.h"

namespace sinew {

struct Bone {
    PlainName name;
    vec3 position{0};     // In the model's space, posed as the mesh was bound.
    float flesh = 0;      // The share of the model's vertices that it moves,
    float fleshBelow = 0; // and that it and its descendants do.
    float reach = 0;      // The length of the longest way down from it.
    int depth = 0;
    int end = 0;               // One past its last descendant.
    bool isJoint = true;       // Not a mere holder of a mesh, light or camera.
    std::vector<int> children; // Without twist and control joints, the furthest reaching first.
};

// A model's skeleton, measured for telling what its joints are.
class Bones {
public:
    explicit Bones(const Model& model);

    [[nodiscard]] const Bone& operator[](int joint) const { return bones[joint]; }
    [[nodiscard]] int count() const { return skeleton.size(); }
    [[nodiscard]] int parent(int joint) const { return skeleton.joints[joint].parent; }
    [[nodiscard]] vec3 span(int from, int to) const { return bones[to].position - bones[from].position; }

    // Whether `joint` is `top` or a descendant of it.
    [[nodiscard]] bool carries(int top, int joint) const { return joint >= top && joint < bones[top].end; }
    [[nodiscard]] int commonAncestor(int a, int b) const; // It may be one of them, or noJoint.

    // A joint that moves nothing, in a model whose other joints do.
    [[nodiscard]] bool isBare(int joint) const { return hasFlesh && bones[joint].fleshBelow == 0; }

    // From `joint` along the furthest reaching children.
    [[nodiscard]] std::vector<int> mainPath(int joint, size_t most) const;

    const Skeleton& skeleton;
    Bounds bounds; // Of the joints that are not bare.

private:
    void weigh(const Model& model);
    void linkChildren();

    std::vector<Bone> bones;
    bool hasFlesh = false;
};

// The rest pose, but with the rotations that the mesh was bound in.
Pose boundPose(const Skeleton& skeleton);

} // namespace sinew
