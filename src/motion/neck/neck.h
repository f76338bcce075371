#pragma once

#include "motion/neck/classic_neck.h"
#include "motion/neck/neck_rig.h"
#include "motion/neck/smooth/smooth_neck.h"

namespace sinew {

enum class NeckSolver { Smooth, Classic };

inline constexpr auto neckSolverNames = std::to_array<std::string_view>({"smooth", "classic"});

constexpr auto namesOf(NeckSolver) {
    return neckSolverNames;
}

struct NeckParams {
    NeckSolver solver = NeckSolver::Smooth;
    float limit = 20;
    float maxStretch = 0.15F;
    float upright = 1;
};

inline constexpr std::array neckFields{
    choice<&NeckParams::solver>("solver", neckSolverNames,
                                "Smooth finds the pose of least bending. Classic curls, curls the tip, and stretches."),
    number<&NeckParams::limit>("limit", "deg", 1, 180, "The furthest that one joint may swing from the base pose."),
    number<&NeckParams::maxStretch>("max_stretch", "", 0, 1,
                                    "The greatest share by which the bones lengthen for a target out of reach."),
    number<&NeckParams::upright>("upright", "", 0, 1, "How fully the neck twists to keep the head's eyes level."),
};

struct NeckTuning {
    const NeckParams& neck;
    const SmoothParams& smooth;
    const ClassicParams& classic;

    [[nodiscard]] NeckBounds bounds() const { return {glm::radians(neck.limit), neck.maxStretch}; }
};

// Actor space.
struct NeckInput {
    vec3 target{0};    // For the bite point.
    float jawOpen = 0; // Radians.
    bool striking = false;
    std::span<const Capsule> obstacles; // Only the smooth solver avoids them.
};

struct NeckState {
    NeckSolver solver = NeckSolver::Smooth;
    SmoothState smooth; // Its swings and stretch are the last tick's result, whichever solver made them.
    ClassicState classic;
    float classicFade = 0; // 1 as classic takes over, falling to 0.
    float twist = 0;       // Radians, of the head about the neck.
    vec3 headDirection{0, 0, 1};
    bool outOfReach = false; // Stretched as far as it may be, and still short.

    static void fields(auto& self, auto&& visit) {
        visit("solver", self.solver);
        visit("smooth", self.smooth);
        visit("classic", self.classic);
        visit("classic_fade", self.classicFade);
        visit("twist", self.twist);
        visit("head_direction", self.headDirection);
        visit("out_of_reach", self.outOfReach);
    }
};

// Of any joint in the last tick, in radians.
float largestSwing(const NeckState& state);

// What the smooth solver is asked to do with the rig's neck. It refers to `chain` and `obstacles`.
NeckProblem neckProblemOf(const NeckRig& rig, const Chain& chain, const NeckTuning& tuning,
                          std::span<const Capsule> obstacles);

// Takes the bite point to the target, over the base pose in `pose`.
void solveNeck(const Skeleton& skeleton, const NeckRig& rig, const NeckTuning& tuning, const NeckInput& input, float dt,
               NeckState& state, Pose& pose);

} // namespace sinew
