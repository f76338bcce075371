#include "motion/batch_reach.h"

#include "motion/lanes.h"
#include "motion/neck_guess.h"
#include "motion/reach_descent.h"

#include <utility>

namespace sinew {
namespace {

constexpr int fewestLanes = 2; // With fewer left, the single path is quicker.

void deliver(const Chain& chain, const ReachResult& result, const ChainPose& pose, size_t index, ReachedPoses out) {
    out.poses[index] = {result, pose.stretch, pose.joints[chain.count]};
    for (int bone = 0; bone < chain.count && !out.rotations.empty(); ++bone)
        out.rotations[index * chain.count + bone] = pose.locals[bone];
}

// Gathers guesses until its lanes are full, and steps them together. A solve that takes any unusual turn is handed to
// the single path, from where it has got to.
class LaneGroup {
public:
    LaneGroup(const NeckProblem& solved, ReachedPoses results, Vectorise vectorise)
        : problem(solved), chain(solved.chain), out(results), how(vectorise) {}

    void add(size_t index, vec3 target, vec3 pull, const PerBone<vec2>& swings) {
        const auto set = [&](Lanes3& lanes, vec3 v) {
            lanes.x[filled] = v.x;
            lanes.y[filled] = v.y;
            lanes.z[filled] = v.z;
        };
        set(poses.target, target);
        set(poses.outward, directionOr(target - chain.base, forwardAxis));
        set(poses.pull, pull);
        poses.stretch[filled] = 0;
        for (int bone = 0; bone < chain.count; ++bone) {
            poses.swings[bone].x[filled] = swings[bone].x;
            poses.swings[bone].y[filled] = swings[bone].y;
        }
        indices[filled] = index;
        descents[filled] = {};
        active[filled] = -1;
        if (++filled == laneCount)
            solve();
    }

    void solve() {
        bendLanes(problem, poses, how);
        for (int left = std::exchange(filled, 0); left > 0;) {
            const bool worthwhile = left >= fewestLanes;
            for (int lane = 0; lane < laneCount; ++lane)
                if (active[lane] != 0 &&
                    (!worthwhile || poses.largestSwing[lane] > 1 || descents[lane].iterations == mostReachIterations))
                    handOver(lane);
            if (worthwhile)
                stepLanes(problem, poses, active, how);
            left = 0;
            for (int lane = 0; lane < laneCount; ++lane)
                left += active[lane] != 0 && judge(lane) ? 1 : 0;
        }
    }

private:
    // Returns whether the lane carries on.
    bool judge(int lane) {
        Descent& descent = descents[lane];
        if (!std::isfinite(poses.stepSize[lane])) {
            handOver(lane);
            return false;
        }
        ++descent.iterations;
        const float miss = poses.miss[lane];
        const bool exact = poses.largestSwing[lane] <= 1;
        const bool settled = isSettled(chain, miss, poses.stepSize[lane], poses.energy[lane]);
        if (exact && !settled && isGaining(chain, miss, descent.miss)) {
            descent.miss = miss;
            return true;
        }
        if (exact && settled && isPlain(problem, {}) && !mayTouchItself(chain, poses.curl[lane])) {
            finish(lane);
        } else {
            descent.unjudgedStep = poses.stepSize[lane];
            handOver(lane);
        }
        return false;
    }

    void finish(int lane) {
        active[lane] = 0;
        out.poses[indices[lane]] = {
            {true, descents[lane].iterations}, poses.stretch[lane], poses.joints[chain.count].lane(lane)};
        for (int bone = 0; bone < chain.count && !out.rotations.empty(); ++bone)
            out.rotations[indices[lane] * chain.count + bone] = {poses.locals[bone].w[lane],
                                                                 poses.locals[bone].axis.lane(lane)};
    }

    void handOver(int lane) {
        active[lane] = 0;
        for (int bone = 0; bone < chain.count; ++bone)
            single.swings[bone] = poses.swings[bone].lane(lane);
        single.stretch = poses.stretch[lane];
        bend(chain, single);
        descents[lane].pull = poses.pull.lane(lane);
        deliver(chain, finishReach(problem, {poses.target.lane(lane)}, descents[lane], single), single, indices[lane],
                out);
    }

    LanePoses poses{};
    alignas(sizeof(LaneMask)) LaneMask active{};
    std::array<size_t, laneCount> indices{};
    std::array<Descent, laneCount> descents;
    int filled = 0;
    ChainPose single;
    const NeckProblem& problem;
    const Chain& chain;
    ReachedPoses out;
    Vectorise how;
};

} // namespace

void reachMany(const NeckProblem& problem, std::span<const vec3> targets, ReachedPoses out, Vectorise how) {
    const Chain& chain = problem.chain;
    const bool suitsLanes =
        problem.obstacles.empty() && std::ranges::all_of(std::span(problem.limits).first(chain.count),
                                                         [](vec2 limit) { return limit.x == limit.y; });
    // A group is as slow as its hardest lane, so the hard ones go together.
    LaneGroup calm(problem, out, how);
    LaneGroup strained(problem, out, how);
    ChainPose pose;
    for (size_t index = 0; index < targets.size(); ++index) {
        if (!suitsLanes || !isFinite(targets[index])) {
            deliver(chain, reachSmoothly(problem, {targets[index]}, pose), pose, index, out);
            continue;
        }
        const vec3 target = usableGoal(chain, {targets[index]}, targets[index]).target;
        const vec3 pull = guessSwings(problem, target, {1, 0}, pose.swings);
        Four use = fourOf(0);
        for (int first = 0; first < chain.padded; first += 4)
            use = larger(use, problem.limitUse(first, Wide2::load(&pose.swings[first])));
        (pull != vec3(0) || largestOf(use) > 0.8F ? strained : calm).add(index, target, pull, pose.swings);
    }
    calm.solve();
    strained.solve();
}

void reachMany(const NeckProblem& problem, std::span<const vec3> targets, ReachedPoses out, Workers& workers) {
    constexpr size_t run = 256;
    const size_t bones = out.rotations.empty() ? 0 : problem.chain.count;
    workers.forEach((targets.size() + run - 1) / run, [&](size_t part) {
        const size_t first = part * run;
        const size_t count = std::min(run, targets.size() - first);
        reachMany(problem, targets.subspan(first, count),
                  {out.poses.subspan(first, count), out.rotations.subspan(first * bones, count * bones)});
    });
}

} // namespace sinew
