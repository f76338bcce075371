#pragma once

#include "motion/neck/smooth/neck_problem.h"
#include "motion/neck/smooth/smooth_params.h"

namespace sinew {

// Spreads the parameters' curves along the chain. `radii` are metres, spread evenly from base to tip.
NeckProblem makeNeckProblem(const Chain& chain, const SmoothParams& params, float limitRadians,
                            std::span<const float> radii);

// The head would like to point away from the base, and nearer to level than the target lies.
NeckGoal makeNeckGoal(const Chain& chain, const SmoothParams& params, vec3 target);

struct SmoothState {
    PerBone<vec2> swings{};
    float stretch = 0;
    vec3 pull{0};
    vec3 lastTarget{0};
    float sinceReview = 0;   // Seconds since the pose was last compared with one found afresh.
    float unwindLeft = 0;    // 1 as the neck starts for that fresh pose, falling to 0.
    float unwindPace = 1;    // Longer for a longer way round.
    PerBone<vec2> unwound{}; // The fresh pose.
    vec3 unwoundFor{0};      // The target for which it last tried.

    static void fields(auto& self, auto&& visit) {
        visit("swings", self.swings);
        visit("stretch", self.stretch);
        visit("pull", self.pull);
        visit("last_target", self.lastTarget);
        visit("since_review", self.sinceReview);
        visit("unwind_left", self.unwindLeft);
        visit("unwind_pace", self.unwindPace);
        visit("unwound", self.unwound);
        visit("unwound_for", self.unwoundFor);
    }
};

// Follows a moving goal from the last tick's pose, with no joint faster than the parameters allow. While `hurried`, as
// in a strike, it does not stop to unwind.
void stepSmooth(const NeckProblem& problem, const SmoothParams& params, const NeckGoal& goal, bool hurried, float dt,
                SmoothState& state, ChainPose& pose);

} // namespace sinew
