#include "motion/neck/swing_limit.h"

namespace sinew {

LimitedSwing limitSwing(vec2 outside, vec2 limit) {
    if (limit.x == limit.y) {
        const float perLength = 1 / glm::length(outside);
        const vec2 tangent = vec2(-outside.y, outside.x) * perLength;
        return {outside, outside * (limit.x * perLength), glm::outerProduct(tangent, tangent * (limit.x * perLength))};
    }
    // The nearest point is outside / (1 + push / limit^2), for the push that puts it on the ellipse. Newton's method on
    // the reciprocal of its size finds that push from below.
    const vec2 curvature = 1.0F / (limit * limit);
    vec2 shrink(1);
    vec2 swing = outside;
    float push = 0;
    for (int step = 5; step > 0; --step) {
        const float use = glm::dot(swing * swing, curvature);
        push += use * (std::sqrt(use) - 1) / glm::dot(swing * swing * curvature * curvature, shrink);
        shrink = 1.0F / (1.0F + push * curvature);
        swing = outside * shrink;
    }
    swing /= std::sqrt(glm::dot(swing * swing, curvature));
    const vec2 normal = swing * curvature;
    const vec2 blocked = shrink * normal;
    return {outside, swing,
            glm::mat2(shrink.x, 0, 0, shrink.y) - glm::outerProduct(blocked, blocked / glm::dot(blocked, normal))};
}

} // namespace sinew
