#include "motion/core/capsule.h"

namespace sinew {
namespace {

float shareAlong(vec3 line, vec3 offset) {
    return std::clamp(glm::dot(offset, line) / (glm::dot(line, line) + 1e-20F), 0.0F, 1.0F);
}

} // namespace

vec3 Capsule::nearest(vec3 point) const {
    return from + (to - from) * shareAlong(to - from, point - from);
}

// Seen along the capsule's axis, the endless lines' nearest approach is a point's to a line. Going to the capsule
// and back then allows for the ends of both.
float nearestShare(vec3 from, vec3 to, const Capsule& capsule) {
    const vec3 line = to - from;
    const vec3 axis = directionOr(capsule.to - capsule.from, vec3(0));
    const float first = shareAlong(across(line, axis), capsule.from - from);
    return shareAlong(line, capsule.nearest(from + line * first) - from);
}

} // namespace sinew
