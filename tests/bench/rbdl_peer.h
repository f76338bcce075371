#pragma once

#include "motion/body/body_rig.h"

#include <memory>

namespace sinew {

// A point that a joint carries.
struct BodyPoint {
    int joint = noJoint;
    vec3 offset{0}; // From the joint, in actor space in the starting pose.
};

// RBDL's inverse kinematics for a humanoid. It has the freedoms that the goals need and no others, which is quickest
// for it: floating hips, a ball at each joint of the spine, at the shoulders, the thighs and (for a gaze) the head, and
// a hinge at each elbow and knee. It knows no limits, and is held to none.
class BodyPeer {
public:
    // RBDL has two functions called InverseKinematics.
    enum class Method { ConstraintSet, DampedLeastSquares };

    virtual ~BodyPeer() = default;
    virtual void restart() = 0;

    // From the last result, until the root of the summed squared errors is under `tolerance`, in metres.
    virtual void solve(std::span<const vec3> targets, Method method, double damping, double tolerance) = 0;

    [[nodiscard]] virtual vec3 position(size_t point) = 0;
};

#ifdef SINEW_RBDL
std::unique_ptr<BodyPeer> rbdlPeer(const Skeleton& skeleton, const BodyRig& rig, const Pose& start,
                                   std::span<const BodyPoint> points);
#else
inline std::unique_ptr<BodyPeer> rbdlPeer(const Skeleton&, const BodyRig&, const Pose&, std::span<const BodyPoint>) {
    return nullptr;
}
#endif

} // namespace sinew
