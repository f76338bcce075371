#pragma once

#include "motion/body/body_params.h"
#include "motion/body/body_rig.h"

namespace sinew {

// Where the hips go and how the spine curves, in actor space.
struct Torso {
    vec3 hips{0};
    vec3 bend{0};    // The chest's lean, as a rotation vector.
    vec3 trim{0};    // More of it, in which the pelvis has no share.
    float twist = 0; // The chest's turn to the left, in radians.
};

// Shares a reach between the hips and the spine. It reads `basePose` until `apply` changes it.
class TorsoPlan {
public:
    TorsoPlan(const BodyRig& bodyRig, const BodyParams& bodyParams, const BodyStance& bodyStance, vec3 target,
              const Pose& basePose);

    // The torso with the hips pushed by `lag`; the spine makes up for the push.
    [[nodiscard]] Torso solve(vec3 lag) const;

    void apply(const Skeleton& skeleton, const Torso& torso, Pose& pose) const;

    [[nodiscard]] vec3 footPosition(int side) const;

private:
    struct Reach {
        vec3 end;   // Where the carried joint is.
        vec3 lever; // A small extra bend b moves it by b x lever.
    };

    [[nodiscard]] float shareUpTo(size_t link, bool withPelvis = true) const;
    [[nodiscard]] quat rotationOf(const Torso& torso, size_t link) const;
    [[nodiscard]] Reach reachOf(const Torso& torso, const Pose& shape, bool withPelvis = true) const;
    [[nodiscard]] vec3 bendToward(vec3 point, const Torso& torso, const Pose& shape, bool withPelvis) const;
    [[nodiscard]] float dropToReachFeet(const Torso& torso) const;

    const BodyRig& rig;
    const BodyParams& params;
    const BodyStance& stance;
    const Pose& base;
    int carried;  // The joint that the spine carries toward the target: the head, or the leading shoulder.
    vec3 goal{0}; // Where it should be.
    Torso wanted;
};

} // namespace sinew
