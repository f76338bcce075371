#include "motion/neck/swing_limit.h"

namespace sinew {

LimitProjection projectToLimit(vec2 outside, vec2 limit) {
    if (limit.x == limit.y) {
        const float perLength = 1 / glm::length(outside);
        const vec2 tangent = vec2(-outside.y, outside.x) * perLength;
        return {outside, outside * (limit.x * perLength), glm::outerProduct(tangent, tangent * (limit.x * perLength))};
    }
    // The nearest point is outside / (1 + multiplier / limit^2), for the Lagrange multiplier that puts it on the
    // ellipse. 1 / sqrt(limitUse) is nearly linear in the multiplier, so Newton's method on that converges quickly,
    // from below.
    constexpr int newtonSteps = 5;
    const vec2 curvature = 1.0F / (limit * limit);
    vec2 shrink(1);
    vec2 swing = outside;
    float multiplier = 0;
    for (int step = newtonSteps; step > 0; --step) {
        const float use = glm::dot(swing * swing, curvature);
        multiplier += use * (std::sqrt(use) - 1) / glm::dot(swing * swing * curvature * curvature, shrink);
        shrink = 1.0F / (1.0F + multiplier * curvature);
        swing = outside * shrink;
    }
    swing /= std::sqrt(glm::dot(swing * swing, curvature));
    const vec2 normal = swing * curvature;
    const vec2 scaledNormal = shrink * normal;
    return {outside, swing,
            glm::mat2(shrink.x, 0, 0, shrink.y) -
                glm::outerProduct(scaledNormal, scaledNormal / glm::dot(scaledNormal, normal))};
}

} // namespace sinew
