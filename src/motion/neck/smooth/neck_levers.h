#pragma once

#include "motion/neck/smooth/neck_step.h"

namespace sinew {

// The chain linearised about its pose, in fours of bones. Lengths are in chain lengths.
struct Levers {
    struct Block {
        Wide3 pitchAxis;
        Wide3 yawAxis;
        Wide3 byPitch; // How the tip moves for a radian; also the moment here of a unit force on the tip.
        Wide3 byYaw;
        Four compliance; // Swing for each unit of moment.
        Wide2 unforced;  // The swing that the joint would take with no force on the tip or a contact.
        Four tension;    // How strongly the bone resists turning.
    };

    Levers(const NeckProblem& problem, const NeckGoal& goal, const StepRules& rules, bool touching, vec3 pull,
           const ChainPose& pose);

    std::array<Block, maxChainBones / 4> blocks;
    bool coupled; // Whether any bone is under tension or any joint at its limit.
};

constexpr float atLimit = 0.998F;    // Of `limitUse`.
constexpr float harmlessTension = 8; // Below this the step converges without allowing for it, and faster.

} // namespace sinew
