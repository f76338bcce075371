#pragma once

#include "motion/neck/smooth/neck_contacts.h"

namespace sinew {

constexpr float leastTipGive = 1e-6F; // Keeps the system solvable when the neck is straight.
constexpr float safeTension = 30;

// Forces are in units at which a straight neck buckles at about 20.
struct StepRules {
    float relax = 1;                     // The share of needless bend that the step lets go.
    float strongestPull = 5e3F;          // On the tip. A target that needs more is left short.
    float stretchPull = 2e3F;            // The tension at which the bones begin to lengthen.
    float largestSwing = pi;             // Radians at any joint.
    float largestTurn = 0.7F;            // Radians of any bone, within which the step's linear model can be trusted.
    const PerBone<vec2>* ease = nullptr; // The swings to relax toward; by default, none.
};

struct StepResult {
    float largestSwing = 0; // Of the changes, in radians.
    float largestTurn = 0;
    float size = 0; // The energy of the change alone.
};

// One step of sequential quadratic programming toward the pose of least bending, at a cost linear in the bones.
// `pull` is the force on the tip, carried from step to step; it starts at zero. `pose` must be bent, and is again
// after.
StepResult stepTowardGoal(const NeckProblem& problem, const NeckGoal& goal, const StepRules& rules,
                          const Contacts& contacts, vec3& pull, ChainPose& pose);

} // namespace sinew
