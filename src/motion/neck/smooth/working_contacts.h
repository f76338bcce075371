#pragma once

#include "motion/neck/smooth/neck_forces.h"
#include "motion/neck/smooth/neck_jacobian.h"

namespace sinew {

// Chain lengths that a contact keeps clear, to cover its compliance and the error of linearising.
constexpr float contactOffset = 0.003F;

// The few contacts that a step solves for, out of the many that are near. Most never bear a force, and each row makes
// the step dearer. So it begins with those that nearly touch, and takes in any that its solution would run into.
class WorkingContacts {
public:
    // A `hasty` step will take in no more, so it begins with the nearest of every run of bones.
    WorkingContacts(const Chain& solved, std::span<const Contact> all, bool hasty);

    // Adds the contacts that the step to `swings` would close, and returns whether there were any.
    bool addViolated(const ChainPose& pose, const ChainJacobian& jacobian, const PerBone<vec2>& swings,
                     const ConstraintForces& forces);

    Contacts chosen;

private:
    using Excesses = std::array<float, NearContacts::capacity>;

    bool addWorst(const Excesses& excess);

    const Chain& chain;
    std::span<const Contact> near;
    std::array<int, Contacts::capacity> indices; // Of the chosen, in `near`.
};

} // namespace sinew
