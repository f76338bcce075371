#include "motion/neck/smooth/neck_jacobian.h"

namespace sinew {

ChainJacobian::ChainJacobian(const NeckProblem& problem, const NeckGoal& goal, const StepSettings& settings,
                             bool touching, vec3 tipForce, const ChainPose& pose)
    : facingWeight(goal.facingWeight) {
    const Chain& chain = problem.chain;
    const Four perLength = fourOf(1 / chain.length);
    const Four compliance = fourOf(settings.relax / static_cast<float>(chain.count));
    const Wide3 tip = Wide3::of(pose.joints[chain.count]);
    const Wide3 facingTorque = Wide3::of(goal.facingWeight * glm::cross(pose.directions[chain.count - 1], goal.facing));
    Four maxTension = fourOf(0);
    Four maxUse = fourOf(0);
    for (int first = 0; first < chain.padded; first += 4) {
        Block& block = blocks[first / 4];
        const Wide2 swing = Wide2::load(&pose.swings[first]);
        const Wide3 along = pose.directions.four(first);
        const Wide3 turnedPitch = pose.turns.four(first).rotate(chain.pitchAxes.four(first));
        // The derivative of the exponential map, to first order: a change of swing turns the bone about the axes as
        // they stand halfway through the swing.
        block.pitchAxis = turnedPitch - along * (swing.y * 0.5F);
        block.yawAxis = turnedPitch.cross(along) + along * (swing.x * 0.5F);
        const Wide3 toTip = (tip - pose.joints.four(first)) * perLength;
        block.byPitch = block.pitchAxis.cross(toTip);
        block.byYaw = block.yawAxis.cross(toTip);

        const Four lengths = loadFour(&chain.lengths[first]);
        block.compliance = lengths > 0 ? compliance / loadFour(&problem.stiffness[first]) : fourOf(0);
        block.unforced = swing * fourOf(1 - settings.relax);
        if (settings.ease != nullptr)
            block.unforced = block.unforced + Wide2::load(&(*settings.ease)[first]) * fourOf(settings.relax);
        if (goal.facingWeight > 0)
            block.unforced =
                block.unforced +
                Wide2{block.pitchAxis.dot(facingTorque), block.yawAxis.dot(facingTorque)} * block.compliance;

        // A contact redirects the force as a pulley does a rope's, so every bone is then taken to bear all of it.
        const Four tension = touching ? fourOf(glm::length(tipForce)) : along.dot(Wide3::of(tipForce));
        block.tension = (larger(tension - ignoredTension, fourOf(0)) + settings.drag) * lengths * perLength;
        maxTension = larger(maxTension, block.tension);
        maxUse = larger(maxUse, problem.limitUse(first, swing));
    }
    blocks[(chain.count - 1) / 4].tension[(chain.count - 1) % 4] += goal.facingWeight;
    coupled = largestOf(maxTension) > 0 || largestOf(maxUse) > activeLimitUse;
}

void ChainJacobian::fillRow(const Chain& chain, const ChainPose& pose, const Contact& contact, Row& row) const {
    const Wide3 point = Wide3::of(contact.point);
    const Wide3 normal = Wide3::of(contact.normal * (1 / chain.length));
    for (int first = 0; first < chain.padded; first += 4) {
        const Block& block = blocks[first / 4];
        const Four bone = Four{0, 1, 2, 3} + static_cast<float>(first);
        const auto moves =
            (bone >= static_cast<float>(contact.firstBone)) & (bone <= static_cast<float>(contact.lastBone));
        const Wide3 moment = (point - pose.joints.four(first)).cross(normal);
        row[first / 4] =
            Wide2{block.pitchAxis.dot(moment), block.yawAxis.dot(moment)} * (moves ? fourOf(1) : fourOf(0));
    }
}

} // namespace sinew
