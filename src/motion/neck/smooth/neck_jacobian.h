#pragma once

#include "motion/neck/smooth/neck_step.h"

namespace sinew {

// The chain linearised about its pose: the tip's Jacobian J, and the parts of the gradient g and the Hessian H that
// belong to each joint. See neck_step.cpp for the symbols. Directions are in actor space, and lengths in chain lengths.
struct ChainJacobian {
    // Four joints, one in each lane.
    struct Block {
        Wide3 pitchAxis; // The axes about which a change of pitch, or of yaw, turns the rest of the chain.
        Wide3 yawAxis;
        Wide3 byPitch; // The joint's two columns of J: how the tip moves for a radian of pitch, or of yaw.
        Wide3 byYaw;
        Four compliance; // r / (n k): the inverse of H's diagonal part, in radians for a unit of moment.
        Wide2 unforced;  // q - compliance * g: the swing after a step with no constraint force and no tension.
        Four tension;    // The bone's term of H against being turned: tension times length, plus the facing's weight.
    };

    // `touching` is whether contacts may be bending a taut neck, and `tipForce` is the last step's.
    ChainJacobian(const NeckProblem& problem, const NeckGoal& goal, const StepSettings& settings, bool touching,
                  vec3 tipForce, const ChainPose& pose);

    // A contact's row of J: how its gap opens for a radian of each joint's pitch and yaw.
    using Row = std::array<Wide2, maxChainBones / 4>;
    void fillRow(const Chain& chain, const ChainPose& pose, const Contact& contact, Row& row) const;

    std::array<Block, maxChainBones / 4> blocks;
    bool coupled; // Whether the step needs the sweep, because a bone is under tension or a joint is at its limit.
    float facingWeight;
};

// A joint whose `limitUse` is above this starts the step as being at its limit. It is 99.9% of the limit's angle.
constexpr float activeLimitUse = 0.998F;

// This much tension is left out of H, so that most steps need no sweep. It is under half the buckling load, so it adds
// less than half of H to the true Hessian, and the steps still contract.
constexpr float ignoredTension = 8;

} // namespace sinew
