#pragma once

#include "motion/neck/smooth/neck_problem.h"
#include "motion/neck/smooth/smooth_params.h"
#include "motion/neck/steadiness.h"

namespace sinew {

// Spreads the parameters' curves along the chain. `radii` are metres, spread evenly from base to tip.
NeckProblem makeNeckProblem(const Chain& chain, const SmoothParams& params, float limitRadians,
                            std::span<const float> radii);

// The goal for a target in actor space. Its facing points away from the base, and nearer to level than the target lies.
NeckGoal makeNeckGoal(const Chain& chain, const SmoothParams& params, vec3 target);

struct SmoothState {
    PerBone<vec2> swings{}; // The last tick's, as in ChainPose.
    float stretch = 0;
    vec3 pull{0};          // The force on the tip, which `stepTowardGoal` carries from step to step.
    vec3 lastTarget{0};    // In actor space.
    float sinceReview = 0; // Seconds since the pose was last compared with a solve from rest.

    // To unwind is to swing over to that solve's pose, when it lies the other way round and is clearly better.
    float unwindLeft = 0;    // 1 as the neck starts to unwind, falling to 0.
    float unwindPace = 1;    // Multiplies SmoothParams::unwindTime; above 1 for a long way round.
    PerBone<vec2> unwound{}; // The swings that it is unwinding to.
    vec3 unwoundFor{0};      // The target when it last began to unwind, in actor space.

    float unwindRoll = 0; // 1 or -1 to roll its curve over that way round, and 0 to straighten it on the way.

    // To draw back is to lead the head through these points, out from behind an obstacle. Actor space.
    std::array<vec3, 4> waypoints{};
    int waypointsLeft = 0;
    float waypointTime = 0; // Seconds for which it has made for the next.

    // How it was moving in the last tick, in actor space.
    bool moving = false; // False until the first tick.
    vec3 lastTip{0};
    vec3 keepingUp{0};           // Metres a second that the tip needed, to keep up with the target.
    float targetSpeed = 0;       // Its recent peak.
    PerBone<vec2> swingSpeeds{}; // Radians a second.
    float stretchSpeed = 0;
    Steadiness steadiness;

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
        visit("unwind_roll", self.unwindRoll);
        visit("waypoints", self.waypoints);
        visit("waypoints_left", self.waypointsLeft);
        visit("waypoint_time", self.waypointTime);
        visit("moving", self.moving);
        visit("last_tip", self.lastTip);
        visit("keeping_up", self.keepingUp);
        visit("target_speed", self.targetSpeed);
        visit("swing_speeds", self.swingSpeeds);
        visit("stretch_speed", self.stretchSpeed);
        visit("steadiness", self.steadiness);
    }
};

// Follows a moving goal from the last tick's pose for `dt` seconds, and writes the result to `pose`. No joint moves
// faster than SmoothParams::jointSpeed, unless a moving obstacle pushes it. If it is `urgent`, as in a strike, the neck
// brakes later, catches up faster and does not unwind. For a target that is not finite, the tip holds its place.
void stepSmooth(const NeckProblem& problem, const SmoothParams& params, const NeckGoal& goal, bool urgent, float dt,
                SmoothState& state, ChainPose& pose);

} // namespace sinew
