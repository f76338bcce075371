#include "motion/neck/smooth/batch_reach.h"

#include "motion/neck/smooth/lanes.h"
#include "motion/neck/smooth/neck_guess.h"
#include "motion/neck/smooth/reach_descent.h"

namespace sinew {
namespace {

constexpr int minLanes = 2; // With fewer left, the single path is quicker.

bool hasWideLanes() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

void writeResult(const Chain& chain, const ReachResult& result, const ChainPose& pose, size_t index, ReachedPoses out) {
    out.poses[index] = {result, pose.stretch, pose.joints[chain.count]};
    for (int bone = 0; bone < chain.count && !out.rotations.empty(); ++bone)
        out.rotations[index * chain.count + bone] = pose.locals[bone];
}

// Gathers solves until its SIMD lanes are full, and steps them together. A group is as slow as its hardest lane, so
// there are two: one for uncoupled steps, which passes the solves that need a sweep on to the other. A solve that needs
// anything more, such as damping, self-collision or another guess, is finished by the single path (`finishReach`).
class LaneGroup {
public:
    LaneGroup(const NeckProblem& solved, ReachedPoses results, LaneGroup* forSweeps)
        : problem(solved), chain(solved.chain), out(results), sweeping(forSweeps) {}

    void add(size_t index, vec3 target, const Descent& descent, const ChainPose& pose) {
        int filled = 0;
        while (active[filled] != 0)
            ++filled;
        const auto set = [&](Lanes3& lanes, vec3 v) {
            lanes.x[filled] = v.x;
            lanes.y[filled] = v.y;
            lanes.z[filled] = v.z;
        };
        set(poses.target, target);
        set(poses.outward, directionOr(target - chain.base, forwardAxis));
        set(poses.pull, descent.pull);
        poses.stretch[filled] = pose.stretch;
        for (int bone = 0; bone < chain.count; ++bone) {
            poses.swings[bone].x[filled] = pose.swings[bone].x;
            poses.swings[bone].y[filled] = pose.swings[bone].y;
        }
        indices[filled] = index;
        descents[filled] = descent;
        active[filled] = -1;
        if (++occupied == laneCount)
            solveUntil(laneCount / 2 + 1);
    }

    void solveUntil(int maxOccupied) {
        if (occupied > maxOccupied)
            bendLanes(problem, poses);
        while (occupied > maxOccupied) {
            const bool worthwhile = occupied >= minLanes;
            for (int lane = 0; lane < laneCount; ++lane)
                if (active[lane] != 0 &&
                    (!worthwhile || poses.largestSwing[lane] > 1 || descents[lane].iterations == maxReachIterations))
                    handOver(lane, nullptr);
            if (worthwhile)
                stepLanes(problem, poses, active, sweeping == nullptr);
            for (int lane = 0; lane < laneCount; ++lane)
                if (active[lane] != 0)
                    testConvergence(lane);
        }
    }

private:
    void testConvergence(int lane) {
        Descent& descent = descents[lane];
        if (!std::isfinite(poses.stepSize[lane]))
            return handOver(lane, sweeping);
        ++descent.iterations;
        const float miss = poses.miss[lane];
        const bool exact = poses.largestSwing[lane] <= 1;
        const bool converged = hasConverged(chain, miss, poses.stepSize[lane], poses.energy[lane]);
        if (exact && !converged && isConvergingFast(chain, miss, descent.miss)) {
            descent.miss = miss;
        } else if (exact && converged && isFirstGuessBest(problem, {}) && !mayTouchItself(chain, poses.curl[lane])) {
            finish(lane);
        } else {
            descent.unjudgedStep = float{poses.stepSize[lane]};
            handOver(lane, nullptr);
        }
    }

    void finish(int lane) {
        active[lane] = 0;
        --occupied;
        out.poses[indices[lane]] = {
            {true, descents[lane].iterations}, poses.stretch[lane], poses.joints[chain.count].lane(lane)};
        for (int bone = 0; bone < chain.count && !out.rotations.empty(); ++bone)
            out.rotations[indices[lane] * chain.count + bone] = {poses.locals[bone].w[lane],
                                                                 poses.locals[bone].axis.lane(lane)};
    }

    // To another group, or without one to the single path.
    void handOver(int lane, LaneGroup* other) {
        active[lane] = 0;
        --occupied;
        for (int bone = 0; bone < chain.count; ++bone)
            single.swings[bone] = poses.swings[bone].lane(lane);
        single.stretch = poses.stretch[lane];
        descents[lane].pull = poses.pull.lane(lane);
        if (other != nullptr)
            return other->add(indices[lane], poses.target.lane(lane), descents[lane], single);
        bend(chain, single);
        writeResult(chain, finishReach(problem, {poses.target.lane(lane)}, descents[lane], single), single,
                    indices[lane], out);
    }

    LanePoses poses{};
    alignas(sizeof(LaneMask)) LaneMask active{};
    std::array<size_t, laneCount> indices{};
    std::array<Descent, laneCount> descents;
    int occupied = 0;
    ChainPose single;
    const NeckProblem& problem;
    const Chain& chain;
    ReachedPoses out;
    LaneGroup* sweeping;
};

} // namespace

void reachMany(const NeckProblem& problem, std::span<const vec3> targets, ReachedPoses out, Vectorise how) {
    const Chain& chain = problem.chain;
    const bool suitsLanes = how == Vectorise::Widest && hasWideLanes() && problem.obstacles.empty() &&
                            std::ranges::all_of(std::span(problem.limits).first(chain.count),
                                                [](vec2 limit) { return limit.x == limit.y; });
    LaneGroup sweeping(problem, out, nullptr);
    LaneGroup uncoupled(problem, out, &sweeping);
    ChainPose pose;
    for (size_t index = 0; index < targets.size(); ++index) {
        if (!suitsLanes || !isFinite(targets[index])) {
            writeResult(chain, reachSmoothly(problem, {targets[index]}, pose), pose, index, out);
            continue;
        }
        const vec3 target = usableGoal(chain, {targets[index]}, targets[index]).target;
        pose.stretch = 0;
        const vec3 tipForce = guessSwings(problem, target, {1, 0}, pose.swings);
        (tipForce != vec3(0) ? sweeping : uncoupled).add(index, target, {tipForce}, pose);
    }
    uncoupled.solveUntil(0);
    sweeping.solveUntil(0);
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
