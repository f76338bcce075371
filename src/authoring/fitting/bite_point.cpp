#include "authoring/fitting/bite_point.h"

namespace sinew {
namespace {

constexpr float biteDepth = 0.9F;      // Of the way from the jaw's hinge, or the head's joint, to the tip.
constexpr float muzzleStart = 0.75F;   // Of that way, beyond which a vertex is part of the tip.
constexpr float mouthHeight = 0.3F;    // Of the snout's tip, from its underside, where there is no jaw to tell.
constexpr float minSnoutLength = 0.1F; // In lengths of the neck's last bone.

// A frame at a joint, whose +Z runs along the snout.
struct SnoutFrame {
    vec3 origin;
    quat rotation;

    [[nodiscard]] vec3 local(vec3 point) const { return glm::conjugate(rotation) * (point - origin); }

    [[nodiscard]] float lengthOf(std::span<const vec3> points) const {
        float length = 0;
        for (const vec3 point : points)
            length = std::max(length, local(point).z);
        return length;
    }

    // Of the points that are at least `start` metres along it, in this frame. Nothing if there is none.
    [[nodiscard]] std::optional<Bounds> boundsBeyond(std::span<const vec3> points, float start) const {
        std::optional<Bounds> bounds;
        for (const vec3 point : points)
            if (const vec3 place = local(point); place.z >= start) {
                bounds = bounds.value_or(Bounds{place, place});
                bounds->include(place);
            }
        return bounds;
    }

    // Turns it to the furthest of the points, so that a head which hangs is measured as a level one is, and ears or a
    // high forehead do not count as part of its tip.
    void aimAtTip(std::span<const vec3> points) {
        if (const std::optional<Bounds> tip = boundsBeyond(points, biteDepth * lengthOf(points)))
            rotation = lookRotation(rotation * tip->centre(), upAxis);
    }
};

// The bite point is fixed to the skull, so it goes where the jaws meet when they are shut, whether or not they are at
// rest: at the underside of the upper jaw, or half way into their overlap.
std::optional<vec3> betweenJaws(SnoutFrame hinge, std::span<const vec3> lower, std::span<const vec3> upper) {
    float jawLength = 0;
    for (const vec3 point : lower)
        jawLength = std::max(jawLength, glm::distance(point, hinge.origin));
    if (jawLength == 0 || hinge.lengthOf(upper) == 0)
        return std::nullopt;
    hinge.aimAtTip(upper);
    const float length = std::min(jawLength, hinge.lengthOf(upper));
    const Bounds nose = hinge.boundsBeyond(upper, muzzleStart * length).value_or(Bounds{});
    const std::optional<Bounds> chin = hinge.boundsBeyond(lower, muzzleStart * length);
    const float overlap = chin ? std::max(0.0F, chin->max.y - nose.min.y) : 0;
    return hinge.origin + hinge.rotation * vec3(nose.centre().x, nose.min.y + overlap / 2, biteDepth * length);
}

} // namespace

// The snout is the part of the head's mesh that lies furthest along a blend of the last bone's direction and forward.
vec3 bitePointOf(const Skeleton& skeleton, const Pose& rest, const Flesh& flesh, int head, int jaw) {
    constexpr float forwardWeight = 2;    // In that blend, against 1 for the bone.
    constexpr float defaultSnout = 0.3F;  // Where the mesh shows none, in lengths of the last bone.
    constexpr float maxStalkLean = 0.05F; // Radians from upright.

    const vec3 joint = rest.position(head);
    const vec3 lastBone = joint - rest.position(skeleton.joints[head].parent);
    // A head straight above the root ends an upright stalk, whose tip is along the bone and not forward.
    const bool isStalk = angleBetween(joint - rest.position(0), upAxis) < maxStalkLean;
    const vec3 onward = directionOr(lastBone, forwardAxis) + (isStalk ? 0 : forwardWeight) * forwardAxis;
    SnoutFrame snout{joint, lookRotation(onward, upAxis)};

    const std::vector<vec3> skull = flesh.below(skeleton, head);
    if (!(snout.lengthOf(skull) > minSnoutLength * glm::length(lastBone)))
        return joint + defaultSnout * lastBone;
    if (jaw != noJoint) {
        std::vector<vec3> upper;
        for (const auto& [owner, point] : flesh.samples())
            if (owner != jaw && !skeleton.isAncestor(jaw, owner) && (owner == head || skeleton.isAncestor(head, owner)))
                upper.push_back(point);
        if (const auto bite = betweenJaws({rest.position(jaw), snout.rotation}, flesh.below(skeleton, jaw), upper))
            return *bite;
    }

    if (!isStalk)
        snout.aimAtTip(skull);
    const Bounds tip = snout.boundsBeyond(skull, muzzleStart * snout.lengthOf(skull)).value_or(Bounds{});
    const float height = glm::mix(tip.min.y, tip.max.y, isStalk ? 0.5F : mouthHeight);
    return joint + snout.rotation * vec3(tip.centre().x, height, biteDepth * tip.max.z);
}

} // namespace sinew
