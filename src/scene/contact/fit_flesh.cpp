#include "scene/contact/fit_flesh.h"

#include "authoring/rig/flesh.h"
#include "scene/contact/fit_capsule.h"
#include "scene/joint_reference.h"
#include "scene/tidy.h"

namespace sinew {
namespace {

constexpr size_t maxSpineCapsules = 4;
constexpr size_t maxChainCapsules = 8;
constexpr size_t minCloudPoints = 8;
constexpr float minLooseSize = 0.15F; // Of the body's diagonal, for a joint outside any part to have a capsule.
constexpr float handExtent = 0.65F;   // Limb lengths from the wrist; what lies beyond is a sword, say.

// Radii for a part with no mesh, in its length.
constexpr float bareLimbRadius = 0.07F;
constexpr float bareTrunkRadius = 0.2F;

// What a joint's share of the mesh becomes.
struct Segment {
    enum class Role {
        Loose,   // In no part: a capsule if it is large, and otherwise part of its parent's.
        Merged,  // Part of its parent's.
        Ignored, // Left out.
        Bone,    // A slender capsule, which overlaps the next.
        Trunk,   // A capsule as deep as the body.
        End,     // A hand, foot or head, with all below it.
    };

    Role role = Role::Loose;
    int next = noJoint;       // Where its bone ends.
    float bareRadius = 0;     // Metres, if it has no mesh.
    float extent = INFINITY;  // Metres from the joint within which points count.
    bool isHead = false;      // Then rigid meshes count, as a helmet does.
    std::vector<vec3> points; // Of skinned meshes.
    std::vector<vec3> rigid;
};

using SegmentRole = Segment::Role;

// Every few joints of a run get a capsule, which takes in those between.
void markRun(std::span<const int> joints, int end, size_t most, SegmentRole role, float bareRadius,
             std::vector<Segment>& segments) {
    const size_t stride = (joints.size() + most - 1) / most;
    for (size_t index = 0; index < joints.size(); ++index)
        segments[joints[index]] = {index % stride == 0 ? role : SegmentRole::Merged,
                                   index + stride < joints.size() ? joints[index + stride] : end, bareRadius};
}

std::vector<Segment> segmentsOf(const ActorDef& def) {
    std::vector<Segment> segments(def.skeleton.joints.size());
    for (const SpringPart& spring : def.springs)
        for (const SpringChain::Bone& bone : spring.chain.bones)
            segments[bone.joint].role = SegmentRole::Ignored;
    if (const TrunkPart* trunk = def.trunk()) {
        const float radius = bareTrunkRadius * trunk->length;
        markRun(trunk->spine, noJoint, maxSpineCapsules, SegmentRole::Trunk, radius, segments);
        segments[trunk->chest.joint] = {SegmentRole::Trunk, noJoint, radius};
        if (trunk->head != noJoint)
            segments[trunk->head] = {SegmentRole::End, noJoint, radius, INFINITY, true};
    }
    for (const ChainPart& chain : def.chains) {
        const NeckRig& rig = chain.rig;
        const float radius = sampleEvenly(rig.radii, 0.5F);
        markRun({rig.joints.begin(), std::ranges::find(rig.joints, rig.head.joint)}, rig.head.joint, maxChainCapsules,
                SegmentRole::Bone, radius, segments);
        segments[rig.head.joint] = {SegmentRole::End, rig.joints.back(), rig.radii.back(), INFINITY, true};
    }
    for (const LimbPart& part : def.limbs) {
        const LimbRig& limb = part.limb;
        const float radius = bareLimbRadius * limb.length;
        markRun(std::array{limb.upper, limb.lower}, limb.end, 2, SegmentRole::Bone, radius, segments);
        segments[limb.end] = {SegmentRole::End, noJoint, radius, handExtent * limb.length};
    }
    for (int joint = 0; joint < def.skeleton.size(); ++joint)
        if (const int parent = def.skeleton.joints[joint].parent;
            parent != noJoint && segments[joint].role == SegmentRole::Loose) {
            const SegmentRole above = segments[parent].role;
            const bool inLimb = std::ranges::any_of(def.limbs, [&](const LimbPart& part) {
                return part.limb.upper == parent || part.limb.lower == parent;
            });
            if (above == SegmentRole::Ignored)
                segments[joint].role = SegmentRole::Ignored;
            else if (above == SegmentRole::End || inLimb ||
                     (above == SegmentRole::Merged && segments[parent].bareRadius == 0))
                segments[joint].role = SegmentRole::Merged;
        }
    return segments;
}

float sizeOf(std::span<const vec3> points) {
    Bounds bounds{points.front(), points.front()};
    for (const vec3 point : points)
        bounds.include(point);
    return glm::distance(bounds.min, bounds.max);
}

void moveInto(std::vector<vec3>& from, std::vector<vec3>& into) {
    if (from.size() > into.size())
        from.swap(into);
    into.insert(into.end(), from.begin(), from.end());
    from = {};
}

// From the leaves inward, so that small joints add up.
void gatherPoints(const ActorDef& def, const Model& model, std::vector<Segment>& segments) {
    const Flesh flesh(model, def.rest);
    const bool anySkinned = std::ranges::any_of(
        flesh.samples(), [&](const auto& sample) { return def.skeleton.joints[sample.first].skinned; });
    for (const auto& [joint, point] : flesh.samples())
        (def.skeleton.joints[joint].skinned || !anySkinned ? segments[joint].points : segments[joint].rigid)
            .push_back(point);
    const float large = minLooseSize * glm::distance(flesh.bounds.min, flesh.bounds.max);
    for (int joint = def.skeleton.size() - 1; joint >= 0; --joint) {
        Segment& segment = segments[joint];
        if (segment.role == SegmentRole::Loose) {
            const bool carriesRigid = def.skeleton.joints[joint].skinned && segment.points.size() < minCloudPoints;
            const std::vector<vec3>& cloud = carriesRigid ? segment.rigid : segment.points;
            segment.role =
                cloud.size() >= minCloudPoints && sizeOf(cloud) >= large ? SegmentRole::Trunk : SegmentRole::Merged;
        }
        if (const int parent = def.skeleton.joints[joint].parent;
            segment.role == SegmentRole::Merged && parent != noJoint) {
            moveInto(segment.points, segments[parent].points);
            moveInto(segment.rigid, segments[parent].rigid);
        }
    }
}

Capsule capsuleOf(Segment& segment, vec3 joint, const Pose& rest) {
    if (segment.isHead || segment.points.size() < minCloudPoints)
        moveInto(segment.rigid, segment.points);
    std::erase_if(segment.points, [&](vec3 point) { return glm::distance(point, joint) > segment.extent; });
    const vec3 end = segment.next != noJoint ? rest.position(segment.next) : joint;
    if (segment.points.size() < minCloudPoints)
        return {joint, end, segment.bareRadius};
    return fitCapsule(segment.points, joint, end,
                      {segment.role == SegmentRole::Trunk || segment.isHead, segment.role == SegmentRole::Bone});
}

} // namespace

std::vector<ColliderSpec> fitFlesh(const ActorDef& def, const Model& model) {
    std::vector<Segment> segments = segmentsOf(def);
    gatherPoints(def, model, segments);
    std::vector<ColliderSpec> capsules;
    for (int joint = 0; joint < def.skeleton.size() && capsules.size() < maxFleshCapsules; ++joint) {
        if (segments[joint].role == SegmentRole::Merged || segments[joint].role == SegmentRole::Ignored)
            continue;
        const Capsule capsule = capsuleOf(segments[joint], def.rest.position(joint), def.rest);
        if (const float radius = tidy(capsule.radius);
            radius > 0 && glm::length(capsule.from) + glm::length(capsule.to) + radius < 1e4F)
            capsules.push_back({jointReference(def.skeleton, joint), tidy(capsule.from), tidy(capsule.to), radius});
    }
    return capsules;
}

} // namespace sinew
