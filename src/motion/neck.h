#pragma once

#include "motion/classic_neck.h"
#include "motion/pose.h"

namespace sinew {

enum class NeckSolver { Classic };

inline constexpr auto neckSolverNames = std::to_array<std::string_view>({"classic"});

struct NeckParams {
    NeckSolver solver = NeckSolver::Classic;
    float limit = 20;
    float maxStretch = 0.15F;
    float upright = 1;
};

inline constexpr std::array neckFields{
    choice<&NeckParams::solver>("solver", neckSolverNames, "Which solver bends the neck."),
    number<&NeckParams::limit>("limit", "deg", 1, 180, "The furthest that one joint may swing from the base pose."),
    number<&NeckParams::maxStretch>("max_stretch", "", 0, 1,
                                    "The greatest share by which the bones lengthen for a target out of reach."),
    number<&NeckParams::upright>("upright", "", 0, 1, "How fully the neck twists to keep the head's eyes level."),
};

struct NeckRig {
    std::vector<int> joints; // From the base to the bite point.
    Facing head;             // The last joint, or the one that carries the bite point.
    int jaw = noJoint;
    float length = 0; // Metres at rest.
};

// `mouth` and `jaw` may be noJoint; without a mouth, the head is the bite point. Throws InputError.
NeckRig makeNeckRig(const Skeleton& skeleton, int base, int head, int mouth, int jaw);

struct NeckInput {
    vec3 target{0};    // For the bite point, in actor space.
    float jawOpen = 0; // Radians.
};

struct NeckState {
    ClassicState classic;

    static void fields(auto& self, auto&& visit) { visit("classic", self.classic); }
};

// The neck as `pose` has it.
Chain chainOf(const NeckRig& rig, const Pose& pose);

// Pitches the joints up by `degrees`, a list that is spread evenly from base to head.
void archNeck(const Skeleton& skeleton, const NeckRig& rig, std::span<const float> degrees, Pose& pose);

// Takes the bite point to the target, over the base pose in `pose`. Returns the share by which the neck is stretched.
float solveNeck(const Skeleton& skeleton, const NeckRig& rig, const NeckParams& params, const ClassicParams& classic,
                const NeckInput& input, float dt, NeckState& state, Pose& pose);

} // namespace sinew
