#include "bench/rbdl_peer.h"

#include <rbdl/rbdl.h>

#include <map>

namespace sinew {
namespace {

namespace rbdl = RigidBodyDynamics;

constexpr unsigned maxRbdlSteps = 50;

rbdl::Math::Vector3d toRbdl(vec3 v) {
    return {v.x, v.y, v.z};
}

// The joints that may turn, each with its hinge's axis, or with zero for a ball.
std::map<int, vec3> freedomsOf(const BodyRig& rig, const Pose& start, bool turnsHead) {
    std::map<int, vec3> freedoms;
    const vec3 ball(0);
    for (const int joint : rig.spine)
        freedoms[joint] = ball;
    if (turnsHead)
        freedoms[rig.head.joint] = ball;
    for (const LimbRig& limb : {rig.arms[0], rig.arms[1], rig.legs[0], rig.legs[1]}) {
        const vec3 middle = start.position(limb.lower);
        const vec3 hinge = glm::cross(middle - start.position(limb.upper), start.position(limb.end) - middle);
        freedoms[limb.upper] = ball;
        freedoms[limb.lower] = glm::normalize(hinge);
    }
    return freedoms;
}

class RbdlBody : public BodyPeer {
public:
    RbdlBody(const Skeleton& skeleton, const BodyRig& rig, const Pose& start, std::span<const BodyPoint> points);
    void restart() override { angles.setZero(); }
    void solve(std::span<const vec3> targets, Method method, double damping, double tolerance) override;
    [[nodiscard]] vec3 position(size_t point) override;

private:
    rbdl::Model model;
    rbdl::InverseKinematicsConstraintSet goals;
    rbdl::Math::VectorNd angles;
    rbdl::Math::VectorNd result;
};

// Every body's axes are the actor's in the starting pose, where all the angles are 0.
RbdlBody::RbdlBody(const Skeleton& skeleton, const BodyRig& rig, const Pose& start, std::span<const BodyPoint> points) {
    const rbdl::Body mass(1, toRbdl(vec3(0)), toRbdl(vec3(1)));
    std::map<int, unsigned> bodies{{noJoint, model.AddBody(0, {}, rbdl::Joint(rbdl::JointTypeTranslationXYZ), mass)}};
    // The body that carries a joint, and the joint's place in it.
    const auto locate = [&](int joint) {
        int carrier = joint;
        while (!bodies.contains(carrier))
            carrier = skeleton.joints[carrier].parent;
        return std::pair{bodies[carrier],
                         start.position(joint) - (carrier == noJoint ? vec3(0) : start.position(carrier))};
    };
    const bool turnsHead = std::ranges::any_of(points, [](const BodyPoint& point) { return point.offset != vec3(0); });
    for (const auto& [joint, hinge] : freedomsOf(rig, start, turnsHead)) {
        const auto [parent, place] = locate(joint);
        const rbdl::Joint freedom = hinge == vec3(0) ? rbdl::Joint(rbdl::JointTypeEulerXYZ)
                                                     : rbdl::Joint(rbdl::JointTypeRevolute, toRbdl(hinge));
        bodies[joint] = model.AddBody(parent, rbdl::Math::Xtrans(toRbdl(place)), freedom, mass);
    }
    for (const BodyPoint& point : points) {
        const auto [body, place] = locate(point.joint);
        goals.AddPointConstraint(body, toRbdl(place + point.offset), toRbdl(vec3(0)));
    }
    goals.max_steps = maxRbdlSteps;
    angles = result = rbdl::Math::VectorNd::Zero(model.q_size);
}

void RbdlBody::solve(std::span<const vec3> targets, Method method, double damping, double tolerance) {
    std::ranges::transform(targets, goals.target_positions.begin(), toRbdl);
    goals.lambda = damping;
    goals.constraint_tol = goals.step_tol = tolerance;
    if (method == Method::ConstraintSet)
        rbdl::InverseKinematics(model, angles, goals, result);
    else
        rbdl::InverseKinematics(model, angles, goals.body_ids, goals.body_points, goals.target_positions, result,
                                tolerance, damping, maxRbdlSteps);
    angles = result;
}

vec3 RbdlBody::position(size_t point) {
    const rbdl::Math::Vector3d found =
        rbdl::CalcBodyToBaseCoordinates(model, angles, goals.body_ids[point], goals.body_points[point]);
    return {found.x(), found.y(), found.z()};
}

} // namespace

std::unique_ptr<BodyPeer> rbdlPeer(const Skeleton& skeleton, const BodyRig& rig, const Pose& start,
                                   std::span<const BodyPoint> points) {
    return std::make_unique<RbdlBody>(skeleton, rig, start, points);
}

} // namespace sinew
