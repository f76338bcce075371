#pragma once

#include "motion/core/capsule.h"
#include "motion/neck/chain.h"

namespace sinew {

// A chain and all that constrains it, in actor space. It refers to the chain and the obstacles, and does not copy them.
struct NeckProblem {
    const Chain& chain;
    PerBone<vec2> limits;     // The maximum pitch and yaw, in radians and above zero: the half-axes of an ellipse.
    PerBone<float> stiffness; // Each joint's weight in the energy; above zero, and about 1 on average.
    PerBone<float> radii;     // Of the capsule round each bone, in metres.
    float maxStretch = 0;     // The largest fraction by which the bones may lengthen.
    std::span<const Capsule> obstacles; // One that is not finite is ignored.

    // Metres a second, for the first so many obstacles. A tick sweeps each from where it was to where it is.
    std::span<const vec3> obstacleVelocities;

    // The same limit, stiffness and radius, in metres, at every bone.
    NeckProblem(const Chain& solved, float limitRadians, float radius) : chain(solved) {
        std::fill_n(limits.begin(), chain.padded, vec2(limitRadians));
        std::fill_n(stiffness.begin(), chain.padded, 1.0F);
        std::fill_n(radii.begin(), chain.padded, radius);
    }

    // The bending energy, which the solver minimises: the sum of stiffness times swing squared.
    [[nodiscard]] float energy(const PerBone<vec2>& swings) const {
        Four sum = fourOf(0);
        for (int first = 0; first < chain.padded; first += 4)
            sum += loadFour(&stiffness[first]) * Wide2::load(&swings[first]).squared();
        return sumOf(sum);
    }

    // (pitch / maxPitch)^2 + (yaw / maxYaw)^2 for the four joints from `first`: below 1 inside the limit, and 1 on it.
    [[nodiscard]] Four limitUse(int first, const Wide2& swing) const {
        const Wide2 limit = Wide2::load(&limits[first]);
        return Wide2{swing.x / limit.x, swing.y / limit.y}.squared();
    }
};

struct NeckGoal {
    vec3 target{0};         // For the chain's tip.
    vec3 facing{0, 0, 1};   // The unit direction toward which the last bone is drawn.
    float facingWeight = 0; // 0 or more. At 1, that term is as stiff as the whole neck is against an even bend.
};

} // namespace sinew
