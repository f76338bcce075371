#include "motion/neck/chain_reach.h"

namespace sinew {
namespace {

constexpr int maxClassicIterations = 400;
constexpr float bareRadius = 0.03F; // Chain lengths: the radius for self-collision of a chain that has no mesh.

} // namespace

ReachResult reachClassically(const Chain& chain, const ClassicParams& params, const NeckBounds& bounds, vec3 target,
                             ChainPose& pose) {
    ClassicState state;
    poseClassic(chain, bounds, state, pose);
    ReachResult result;
    const auto arrived = [&] {
        return glm::distance(pose.joints[chain.count], target) <= reachTolerance * chain.length;
    };
    for (; !arrived() && result.iterations < maxClassicIterations; ++result.iterations)
        iterateClassic(chain, params, bounds, target, state, pose);
    result.hit = arrived();
    return result;
}

ReachResult reachFromRest(const Chain& chain, NeckSolver solver, const NeckBounds& bounds, vec3 target,
                          ChainPose& pose) {
    if (solver == NeckSolver::Classic)
        return reachClassically(chain, {}, bounds, target, pose);
    NeckProblem problem(chain, bounds.swing, bareRadius * chain.length);
    problem.maxStretch = bounds.stretch;
    return reachSmoothly(problem, {target}, pose);
}

} // namespace sinew
