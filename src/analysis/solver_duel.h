#pragma once

#include "sandbox/sandbox_world.h"

namespace sinew {

// How one solver has done since the comparison began.
struct DuelScore {
    NeckSolver solver = NeckSolver::Smooth;
    int hits = 0;
    int misses = 0;
    float seconds = 0;     // Of the last strike, from the click to the bite.
    float bendDegrees = 0; // The maximum at any joint during that strike.
};

// Runs a twin of a world with the other neck solver. Between strikes the twin differs in the creature's neck alone, so
// every strike starts from the same place, at the same prey.
class SolverDuel {
public:
    // The scene must have a creature.
    SolverDuel(const SandboxScene& scene, SandboxWorld world)
        : hunter(scene.firstStriker()), neck(scene.actors[hunter].indexOf(*scene.actors[hunter].firstStriker())),
          twin(std::move(world)), previous(twin.frame) {}

    // Steps `world` as `step` would, and the twin beside it.
    void stepBoth(const SandboxScene& scene, const TickInput& input, std::span<const Setting> edits,
                  SandboxWorld& world);

    [[nodiscard]] Frame twinFrame(float blend) const { return blendFrames(previous, twin.frame, blend); }

    // The world's, then the twin's.
    [[nodiscard]] const std::array<DuelScore, 2>& scores() const { return tallies; }

private:
    void stepScored(const SandboxScene& scene, const TickInput& input, std::span<const Setting> edits,
                    SandboxWorld& world, DuelScore& score) const;

    int hunter;
    int neck; // An index into the hunter's chains.
    SandboxWorld twin;
    Frame previous;
    std::array<DuelScore, 2> tallies;
};

} // namespace sinew
