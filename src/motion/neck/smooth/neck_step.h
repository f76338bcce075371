#pragma once

#include "motion/neck/smooth/neck_contacts.h"

// One step of the smooth solver. The derivation, and the symbols used here, are at the top of neck_step.cpp.
//
// Lengths are in chain lengths, and the chain's bending stiffness is 1. In these units of force, a straight neck with
// its tip held in line buckles at about 20.
namespace sinew {

// Chain lengths for a unit of force. It keeps the system regular when the neck is straight and cannot move along
// itself.
constexpr float minTipCompliance = 1e-6F;

// A step is solved again if its tension exceeds twice the force that the Hessian assumed by more than this.
constexpr float tensionRetryMargin = 30;

struct StepSettings {
    float relax = 1;                     // r, above 0 and up to 1: the fraction of needless bend that a step removes.
    float strongestPull = 5e3F;          // F: the maximum force on the tip. A target that needs more is not reached.
    float stretchPull = 2e3F;            // S: the tension at which the bones lengthen.
    float largestSwing = pi;             // The maximum change of any joint's swing, in radians.
    float largestTurn = 0.7F;            // The trust region: the maximum rotation of any bone, in radians.
    const PerBone<vec2>* ease = nullptr; // The swings of zero energy; null for the base pose.
    float drag = 0;     // Resists the turning of every bone as this much tension would, with no effect at rest.
    int retries = 0;    // Of a solve that cannot tell which joints are at their limits, each with more damping.
    bool hasty = false; // With contacts, it solves only once, and may run into one. That suits a first, long step.
};

// How far a step went. All are zero if it was abandoned because its solution was not finite.
struct StepResult {
    float largestSwing = 0; // The largest change of a joint's swing, in radians.
    float largestTurn = 0;  // The largest rotation of a bone, in radians.
    float size = 0;         // NeckProblem::energy of the change in the swings.
};

// One step of sequential quadratic programming toward the pose of least bending, at a cost linear in the bones.
// `tipForce` is the Lagrange multiplier of the target, which is carried from step to step and starts at zero. `pose`
// must be up to date (see `bend`), and is so afterwards.
StepResult stepTowardGoal(const NeckProblem& problem, const NeckGoal& goal, const StepSettings& settings,
                          std::span<const Contact> contacts, vec3& tipForce, ChainPose& pose);

} // namespace sinew
