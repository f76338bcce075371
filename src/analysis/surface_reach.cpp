#include "analysis/surface_reach.h"

#include "motion/neck/smooth/smooth_reach.h"
#include "scene/actor.h"

namespace sinew {

SurfaceReach::SurfaceReach(const Scene& scene, const Params& params, Selection selected) {
    const Actor& actor = scene.actors[selected.actor];
    const ActorStance& stance = actor.stances[selected.stance];
    ActorState base;
    base.pose = restPose(actor.skeleton);
    sampleBasePose(actor, stance, 0, base);

    const auto shareMissed = [&](vec3 target) {
        if (actor.neck) { // A stretched neck counts as falling short.
            const Chain chain = chainOf(*actor.neck, base.pose);
            NeckProblem problem = neckProblemOf(*actor.neck, chain, params.neckTuning(), {});
            problem.maxStretch = 0;
            ChainPose bent;
            reachSmoothly(problem, {target}, bent);
            return glm::distance(bent.joints[chain.count], target) / chain.length;
        }
        Pose pose = base.pose;
        BodyState state;
        solveBody(actor.skeleton, *actor.body, stance.body, params.body, params.hip, {target}, tickSeconds, state,
                  pose);
        return glm::distance(pose.position(leadingJoint(*actor.body, stance.body)), target) / actor.body->armLength;
    };
    for (int column = 0; column < side && (actor.neck || actor.body); ++column)
        for (int row = 0; row < side; ++row)
            shortfall[column][row] =
                ease(shareMissed(stance.surfaces[selected.camera].at(cursorAt(column, row))) / 0.05F);
}

} // namespace sinew
