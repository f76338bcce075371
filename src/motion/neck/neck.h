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

// Refers to all of a neck's parameters, and must not outlive them.
struct NeckTuning {
    const NeckParams& neck;
    const SmoothParams& smooth;
    const ClassicParams& classic;

    [[nodiscard]] NeckBounds bounds() const { return {glm::radians(neck.limit), neck.maxStretch}; }
};

// All is in actor space.
struct NeckInput {
    vec3 target{0};                     // For the bite point. If it is not finite, the bite point holds its place.
    float jawOpen = 0;                  // Radians from the base pose.
    bool striking = false;              // Lets the neck turn and level its head faster, and keeps it from unwinding.
    std::span<const Capsule> obstacles; // Only the smooth solver avoids them.
    std::span<const vec3> obstacleVelocities; // As in NeckProblem.
};

struct NeckState {
    NeckSolver solver = NeckSolver::Smooth; // The last tick's.
    SmoothState smooth; // Its swings and stretch are the last tick's result, whichever solver made them.
    ClassicState classic;
    float classicFade = 0;       // 1 as classic takes over, falling to 0.
    float twist = 0;             // The roll about the neck that levels the head, in radians.
    vec3 headDirection{0, 0, 1}; // The last bone's unit direction, in actor space.
    bool outOfReach = false;     // Stretched as far as it may be, and still short.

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

// The largest swing of any joint in the last tick, in radians.
float largestSwing(const NeckState& state);

// What the smooth solver is asked to do with the rig's neck. It refers to `chain` and `obstacles`.
NeckProblem neckProblemOf(const NeckRig& rig, const Chain& chain, const NeckTuning& tuning,
                          std::span<const Capsule> obstacles);

// One tick of `dt` seconds: moves the bite point toward the target, levels the head and opens the jaw. `pose` comes in
// as the base pose, such as a sample of a clip, and goes out solved.
void solveNeck(const Skeleton& skeleton, const NeckRig& rig, const NeckTuning& tuning, const NeckInput& input, float dt,
               NeckState& state, Pose& pose);

} // namespace sinew
