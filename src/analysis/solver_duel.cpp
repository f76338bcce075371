#include "analysis/solver_duel.h"

namespace sinew {

void SolverDuel::stepBoth(const Scene& scene, const TickInput& input, std::span<const Setting> edits, World& world) {
    previous = twin.frame;
    if (world.frame.actors[hunter].phase == StrikePhase::Idle && twin.frame.actors[hunter].phase == StrikePhase::Idle) {
        const NeckState neck = twin.actors[hunter].neck;
        twin = world;
        twin.actors[hunter].neck = neck;
    }
    stepScored(scene, input, edits, world, tallies[0]);
    twin.params = world.params;
    twin.params.neck.solver = world.params.neck.solver == NeckSolver::Smooth ? NeckSolver::Classic : NeckSolver::Smooth;
    stepScored(scene, input, {}, twin, tallies[1]);
}

void SolverDuel::stepScored(const Scene& scene, const TickInput& input, std::span<const Setting> edits, World& world,
                            DuelScore& score) const {
    const auto now = [&]() -> const ActorFrame& { return world.frame.actors[hunter]; };
    const bool wasLunging = isLunging(now().phase);
    const int hits = now().hits;
    const int misses = now().misses;
    step(scene, input, edits, world);

    if (score.solver != world.params.neck.solver)
        score = {world.params.neck.solver};
    score.hits += now().hits - hits;
    score.misses += now().misses - misses;
    if (!wasLunging && isLunging(now().phase))
        score.seconds = score.bendDegrees = 0;
    if (wasLunging || isLunging(now().phase)) {
        score.seconds += tickSeconds;
        score.bendDegrees = std::max(score.bendDegrees, glm::degrees(largestSwing(world.actors[hunter].neck)));
    }
}

} // namespace sinew
