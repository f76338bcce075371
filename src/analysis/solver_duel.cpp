#include "analysis/solver_duel.h"

namespace sinew {

void SolverDuel::stepBoth(const SandboxScene& scene, const TickInput& input, std::span<const Setting> edits,
                          SandboxWorld& world) {
    previous = twin.frame;
    if (world.frame.actors[hunter].phase == StrikePhase::Idle && twin.frame.actors[hunter].phase == StrikePhase::Idle) {
        const NeckState kept = twin.actors[hunter].state.chains[neck].neck;
        twin = world;
        twin.actors[hunter].state.chains[neck].neck = kept;
    }
    stepScored(scene, input, edits, world, tallies[0]);
    twin.params = world.params;
    applySetting(
        scene,
        {scene.strikerScope().key("neck.solver"), tallies[0].solver == NeckSolver::Smooth ? "classic" : "smooth"},
        twin.params);
    stepScored(scene, input, {}, twin, tallies[1]);
}

void SolverDuel::stepScored(const SandboxScene& scene, const TickInput& input, std::span<const Setting> edits,
                            SandboxWorld& world, DuelScore& score) const {
    const auto now = [&]() -> const ActorFrame& { return world.frame.actors[hunter]; };
    const bool wasLunging = isLunging(now().phase);
    const int hits = now().hits;
    const int misses = now().misses;
    step(scene, input, edits, world);

    const NeckState& solved = world.actors[hunter].state.chains[neck].neck;
    if (score.solver != solved.solver)
        score = {solved.solver};
    score.hits += now().hits - hits;
    score.misses += now().misses - misses;
    if (!wasLunging && isLunging(now().phase))
        score.seconds = score.bendDegrees = 0;
    if (wasLunging || isLunging(now().phase)) {
        score.seconds += tickSeconds;
        score.bendDegrees = std::max(score.bendDegrees, glm::degrees(largestSwing(solved)));
    }
}

} // namespace sinew
