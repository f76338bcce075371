#include "motion/neck/smooth/neck_levers.h"

namespace sinew {

Levers::Levers(const NeckProblem& problem, const NeckGoal& goal, const StepRules& rules, bool touching, vec3 pull,
               const ChainPose& pose) {
    const Chain& chain = problem.chain;
    const Four perLength = fourOf(1 / chain.length);
    const Four compliance = fourOf(rules.relax / static_cast<float>(chain.count));
    const Wide3 tip = Wide3::of(pose.joints[chain.count]);
    const Wide3 torque = Wide3::of(goal.facingWeight * glm::cross(pose.directions[chain.count - 1], goal.facing));
    Four mostTension = fourOf(goal.facingWeight);
    Four mostUse = fourOf(0);
    for (int first = 0; first < chain.padded; first += 4) {
        Block& block = blocks[first / 4];
        const Wide2 swing = Wide2::load(&pose.swings[first]);
        const Wide3 along = pose.directions.four(first);
        const Wide3 turnedPitch = pose.turns.four(first).rotate(chain.pitchAxes.four(first));
        // A change of swing turns the bone about the axes as they stand halfway through the swing.
        block.pitchAxis = turnedPitch - along * (swing.y * 0.5F);
        block.yawAxis = turnedPitch.cross(along) + along * (swing.x * 0.5F);
        const Wide3 lever = (tip - pose.joints.four(first)) * perLength;
        block.byPitch = block.pitchAxis.cross(lever);
        block.byYaw = block.yawAxis.cross(lever);

        block.compliance = compliance / loadFour(&problem.stiffness[first]);
        block.unforced = swing * fourOf(1 - rules.relax);
        if (rules.ease != nullptr)
            block.unforced = block.unforced + Wide2::load(&(*rules.ease)[first]) * fourOf(rules.relax);
        if (goal.facingWeight > 0)
            block.unforced =
                block.unforced + Wide2{block.pitchAxis.dot(torque), block.yawAxis.dot(torque)} * block.compliance;

        // A contact turns the pull, as a pulley turns a rope's.
        const Four tension = touching ? fourOf(glm::length(pull)) : along.dot(Wide3::of(pull));
        block.tension = larger(tension - harmlessTension, fourOf(0)) * loadFour(&chain.lengths[first]) * perLength;
        mostTension = larger(mostTension, block.tension);
        mostUse = larger(mostUse, problem.limitUse(first, swing));
    }
    blocks[(chain.count - 1) / 4].tension[(chain.count - 1) % 4] += goal.facingWeight;
    coupled = largestOf(mostTension) > 0 || largestOf(mostUse) > atLimit;
}

} // namespace sinew
