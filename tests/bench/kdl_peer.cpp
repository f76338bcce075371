#include "bench/peers.h"
#include "motion/neck/smooth/smooth_reach.h"

#include <kdl/chainiksolverpos_lma.hpp>

#include <memory>

namespace sinew {
namespace {

KDL::Chain pitchAndYawChain(ChainShape shape) {
    KDL::Chain chain;
    for (int bone = 0; bone < shape.bones; ++bone) {
        chain.addSegment(KDL::Segment(KDL::Joint(KDL::Joint::RotX)));
        chain.addSegment(KDL::Segment(KDL::Joint(KDL::Joint::RotY), KDL::Frame(KDL::Vector(0, 0, shape.boneLength))));
    }
    return chain;
}

// Levenberg-Marquardt on the tip's position alone. It knows no limits; its result is judged against them afterwards.
struct KdlSolver {
    explicit KdlSolver(ChainShape shape)
        : chain(pitchAndYawChain(shape)), rest(chain.getNrOfJoints()), angles(chain.getNrOfJoints()),
          solver(chain, (Eigen::Matrix<double, 6, 1>() << 1, 1, 1, 0, 0, 0).finished(),
                 reachTolerance * shape.length()) {}

    KDL::Chain chain;
    KDL::JntArray rest;
    KDL::JntArray angles;
    KDL::ChainIkSolverPos_LMA solver;
};

} // namespace

Contender kdlContender(ChainShape shape) {
    return {"KDL, Levenberg-Marquardt",
            [kdl = std::make_shared<KdlSolver>(shape)](vec3 target, std::span<quat> rotations) {
                kdl->solver.CartToJnt(kdl->rest, KDL::Frame(KDL::Vector(target.x, target.y, target.z)), kdl->angles);
                for (unsigned bone = 0; bone < rotations.size(); ++bone)
                    rotations[bone] = glm::angleAxis(static_cast<float>(kdl->angles(2 * bone)), leftAxis) *
                                      glm::angleAxis(static_cast<float>(kdl->angles(2 * bone + 1)), upAxis);
            }};
}

} // namespace sinew
