#include "analysis/surface_reach.h"

#include "motion/neck/smooth/smooth_reach.h"

namespace sinew {
namespace {

constexpr float fullShortfall = 0.05F; // Of the length of the chain, or of an arm.

} // namespace

SurfaceReach::SurfaceReach(const SandboxScene& scene, const Params& params, Selection selected) {
    const Actor& actor = scene.actors[selected.actor];
    const int effector = scene.drivenEffector(selected);
    if (effector == noEffector)
        return;
    ActorParams values = resolvedParams(actor, params);
    values.contact.strength = 0; // Each point is tried in one jump from rest, on which the body would stop the hand.
    const ActorState start = makeActorState(actor, selected.stance, selected.camera);
    ActorState state = start;
    sampleBasePose(actor, actor.stances[selected.stance], 0, state.pose);

    const auto fractionMissed = [&](vec3 target) {
        if (const ChainPart* part = actor.chainOf(effector)) { // A stretched chain counts as falling short.
            const Chain chain = chainOf(part->rig, state.pose);
            NeckProblem problem = neckProblemOf(part->rig, chain, values.chains[actor.indexOf(*part)].tuning(), {});
            problem.maxStretch = 0;
            ChainPose bent;
            reachSmoothly(problem, {target}, bent);
            return glm::distance(bent.joints[chain.count], target) / chain.length;
        }
        state = start;
        const EffectorInput goal{.effector = effector, .goal = Goal{target}};
        stepActor(actor, values, {{}, selected.stance, selected.camera, 0, vec2(0.5F), {&goal, 1}}, {}, state);
        return glm::distance(state.effectors[effector].position, target) / limbLength(actor, LimbType::Arm);
    };
    for (int column = 0; column < side; ++column)
        for (int row = 0; row < side; ++row)
            shortfall[column][row] =
                ease(fractionMissed(scene.surface(selected).at(cursorAt(column, row))) / fullShortfall);
}

} // namespace sinew
