#include "scene/props/seat.h"

#include <limits>

namespace sinew {
namespace {

constexpr float maxReachBehind = 0.3F; // In arm lengths.
constexpr float elbowDrop = 0.45F;     // The forearm comes from about this many arm lengths below the shoulder.

} // namespace

Transform composed(const Transform& outer, const Transform& inner) {
    return {outer.translation + outer.rotation * inner.translation, glm::normalize(outer.rotation * inner.rotation)};
}

Transform inverted(const Transform& transform) {
    const quat back = glm::conjugate(transform.rotation);
    return {back * -transform.translation, back};
}

float reachNeeded(const Hand& hand, const Transform& root, vec3 point) {
    const vec3 inActor = root.localPoint(point);
    if (inActor.z < hand.shoulder.z - maxReachBehind * hand.armLength)
        return std::numeric_limits<float>::infinity();
    return Capsule{hand.shoulder, hand.shoulder - upAxis * hand.maxStoop, 0}.distance(inActor) / hand.armLength;
}

Transform seatOn(const Handle& handle, vec3 point, const Transform& prop, const Hand& hand, const Transform& root,
                 vec3 palmToward) {
    const quat toProp = glm::conjugate(prop.rotation);
    const vec3 elbow = prop.localPoint(root.point(hand.shoulder - upAxis * (elbowDrop * hand.armLength)));
    const vec3 ahead = toProp * root.rotation * forwardAxis;
    const vec3 palm = toProp * palmToward;
    const vec3 axis = directionOr(handle.to - handle.from, vec3(0));

    // A bar fixes the line of the knuckles, and a ball lets the palm face as it is asked to.
    const vec3 fixed = axis != vec3(0) ? axis : palm;
    const vec3 coming = handle.fingers.value_or(directionOr(point - elbow, ahead));
    const vec3 fingers = directionOr(across(coming, handle.fingers ? axis : fixed), anyPerpendicular(fixed));
    const vec3 wantedThumb = glm::cross(fingers, palm) * hand.palm.facing;
    const vec3 thumb = axis == vec3(0) ? wantedThumb : glm::dot(axis, wantedThumb) < 0 ? -axis : axis;

    const quat rotation =
        lookRotation(fingers, thumb) * (handle.fingers ? noRotation : glm::conjugate(hand.palm.rotation));
    return {point - rotation * hand.palm.seat(handle.radius), rotation};
}

} // namespace sinew
