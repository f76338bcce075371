#include "motion/neck/smooth/batch_reach.h"

namespace sinew {

void reachMany(const NeckProblem& problem, std::span<const vec3> targets, ReachedPoses out, Vectorise /*how*/) {
    const Chain& chain = problem.chain;
    ChainPose pose;
    for (size_t index = 0; index < targets.size(); ++index) {
        const ReachResult result = reachSmoothly(problem, {targets[index]}, pose);
        out.poses[index] = {result, pose.stretch, pose.joints[chain.count]};
        for (int bone = 0; bone < chain.count && !out.rotations.empty(); ++bone)
            out.rotations[index * chain.count + bone] = pose.locals[bone];
    }
}

void reachMany(const NeckProblem& problem, std::span<const vec3> targets, ReachedPoses out, Workers& workers) {
    constexpr size_t targetsPerJob = 256;
    const size_t bones = out.rotations.empty() ? 0 : problem.chain.count;
    workers.forEach((targets.size() + targetsPerJob - 1) / targetsPerJob, [&](size_t job) {
        const size_t first = job * targetsPerJob;
        const size_t count = std::min(targetsPerJob, targets.size() - first);
        reachMany(problem, targets.subspan(first, count),
                  {out.poses.subspan(first, count), out.rotations.subspan(first * bones, count * bones)});
    });
}

} // namespace sinew
