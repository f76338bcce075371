#pragma once

#include "motion/core/capsule.h"
#include "motion/neck/chain.h"

namespace sinew {

// A chain and all that constrains it, in actor space.
struct NeckProblem {
    const Chain& chain;
    PerBone<vec2> limits;     // The greatest pitch and yaw, in radians. Between them the bound is an ellipse.
    PerBone<float> stiffness; // About 1 on average.
    PerBone<float> radii;     // Metres of flesh round each bone.
    float maxStretch = 0;
    std::span<const Capsule> obstacles;

    // The same limit, stiffness and thickness all along.
    NeckProblem(const Chain& solved, float limitRadians, float radius) : chain(solved) {
        std::fill_n(limits.begin(), chain.padded, vec2(limitRadians));
        std::fill_n(stiffness.begin(), chain.padded, 1.0F);
        std::fill_n(radii.begin(), chain.padded, radius);
    }

    // What the solver makes least: the sum of stiffness times swing squared.
    [[nodiscard]] float energy(const PerBone<vec2>& swings) const {
        Four sum = fourOf(0);
        for (int first = 0; first < chain.padded; first += 4)
            sum += loadFour(&stiffness[first]) * Wide2::load(&swings[first]).squared();
        return sumOf(sum);
    }

    // The square of how far four swings go toward their limits: 1 on them.
    [[nodiscard]] Four limitUse(int first, const Wide2& swing) const {
        const Wide2 limit = Wide2::load(&limits[first]);
        return Wide2{swing.x / limit.x, swing.y / limit.y}.squared();
    }
};

struct NeckGoal {
    vec3 target{0};         // For the chain's tip.
    vec3 facing{0, 0, 1};   // The unit direction in which the last bone would like to point.
    float facingWeight = 0; // At 1, that wish is as stiff as the whole neck is against an even bend.
};

} // namespace sinew
