#pragma once

#include "authoring/rig/joint_name.h"
#include "model/model.h"

namespace sinew {

// What is measured of one joint. Lengths are in the model's own units.
struct Bone {
    PlainName name;
    vec3 position{0};        // In the model's space, in the bind pose.
    float skinWeight = 0;    // The fraction of all the model's skin weight that this joint has, 0 to 1.
    float subtreeWeight = 0; // The same for it and its descendants together.
    float reach = 0;         // The length of the longest path down from it; 0 for a leaf.
    int depth = 0;           // How many ancestors it has.
    int end = 0;             // One past the index of its last descendant.
    bool isJoint = true;     // False for a leaf node that only holds a mesh, a light or a camera.
    // The longest reach first. Twist, control and unweighted joints are left out, unless there are no others.
    std::vector<int> children;
};

// The measurements of a model's skeleton from which the roles of its joints are guessed. It refers to the model.
class Bones {
public:
    explicit Bones(const Model& model);

    [[nodiscard]] const Bone& operator[](int joint) const { return bones[joint]; }
    [[nodiscard]] int count() const { return skeleton.size(); }
    [[nodiscard]] int parent(int joint) const { return skeleton.joints[joint].parent; }
    [[nodiscard]] vec3 span(int from, int to) const { return bones[to].position - bones[from].position; }
    [[nodiscard]] float size() const { return glm::distance(bounds.min, bounds.max); }

    // Whether `joint` is `top` or a descendant of it.
    [[nodiscard]] bool carries(int top, int joint) const { return joint >= top && joint < bones[top].end; }
    [[nodiscard]] int commonAncestor(int a, int b) const; // It may be one of them, or noJoint.

    // Whether the joint and its descendants move no vertex. It is always false in a model with no skin weights.
    [[nodiscard]] bool isUnweighted(int joint) const { return hasSkinWeights && bones[joint].subtreeWeight == 0; }

    // The joints from `joint` down through each first child, which is the one with the longest reach.
    [[nodiscard]] std::vector<int> mainPath(int joint, size_t maxJoints) const;

    const Skeleton& skeleton;
    Bounds bounds; // Of the positions of the joints that are not unweighted.

private:
    void sumSkinWeights(const Model& model);
    void linkChildren();

    std::vector<Bone> bones;
    bool hasSkinWeights = false;
};

// The bind pose: the rest pose, but with the rotations in which the mesh was skinned.
Pose boundPose(const Skeleton& skeleton);

bool isSameRotation(quat a, quat b); // To within 1.6 degrees.

// Notes the joint's rotation in the bind pose, or that it is the rest rotation.
void setBound(quat rotation, Joint& joint);

} // namespace sinew
