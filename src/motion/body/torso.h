#pragma once

#include "motion/body/body_rig.h"
#include "motion/body/trunk.h"

namespace sinew {

// The trunk solver for a humanoid with one leading joint. It reads `basePose` until `apply` changes it.
class TorsoPlan {
public:
    TorsoPlan(const BodyRig& bodyRig, const BodyParams& bodyParams, const BodyStance& bodyStance, vec3 target,
              const Pose& basePose);

    // The torso with the hips pushed by `lag`; the spine makes up for the push.
    [[nodiscard]] Torso solve(vec3 lag) const;

    void apply(const Skeleton& skeleton, const Torso& torso, Pose& pose) const;

    [[nodiscard]] vec3 footPosition(int side) const;

private:
    [[nodiscard]] TrunkSolver solverFor(TrunkGoal& ownGoal) const;

    const BodyRig& rig;
    const BodyParams& params;
    const BodyStance& stance;
    const Pose& base;
    TrunkGoal goal;
    std::array<TrunkSupport, 2> supports;
    size_t supportCount = 0;
};

} // namespace sinew
