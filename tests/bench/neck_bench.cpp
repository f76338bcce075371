#include "bench/benchmarks.h"
#include "bench/peers.h"
#include "hunt/random.h"
#include "motion/neck/chain_reach.h"
#include "motion/neck/smooth/batch_reach.h"
#include "runtime/clock.h"

#include <fmt/format.h>

namespace sinew {

namespace {

constexpr int targetCount = 2000;
constexpr int rounds = 25;

std::vector<vec3> seededTargets(float length) {
    Random random{1};
    std::vector<vec3> targets(targetCount);
    for (vec3& target : targets) {
        target = random.direction(glm::radians(100.0F));
        target *= length * std::cbrt(random.uniform(std::pow(0.35F, 3.0F), std::pow(0.98F, 3.0F))); // Even by volume.
    }
    return targets;
}

// The peers cannot stretch, so ours may not either.
Contender ourContender(NeckSolver solver, ChainShape shape) {
    return {std::string(neckSolverNames[static_cast<int>(solver)]),
            [=, chain = shape.chain()](vec3 target, std::span<quat> rotations) {
                ChainPose pose;
                reachFromRest(chain, solver, {shape.limit, 0}, target, pose);
                for (int bone = 0; bone < chain.count; ++bone)
                    rotations[bone] = pose.locals[bone];
            }};
}

// The jobs take turns, and each keeps its best round, so that a busy machine slows none more than another.
std::vector<double> microsecondsEach(const std::vector<std::function<void()>>& jobs, int items) {
    std::vector<double> best = bestSeconds(jobs, rounds);
    for (double& time : best)
        time *= 1e6 / items;
    return best;
}

std::function<void()> solvingAll(const Contender& contender, ChainShape shape) {
    return [=, targets = seededTargets(shape.length()), rotations = std::vector<quat>(shape.bones)]() mutable {
        for (const vec3 target : targets)
            contender.solve(target, rotations);
    };
}

// Judged from the rotations alone: the share reached inside the limit, and the median energy of those.
std::pair<double, float> quality(const Contender& contender, ChainShape shape) {
    std::vector<quat> rotations(shape.bones);
    std::vector<float> energies;
    for (const vec3 target : seededTargets(shape.length())) {
        contender.solve(target, rotations);
        quat turn = noRotation;
        vec3 tip(0);
        float energy = 0;
        float worst = 0;
        for (const quat& rotation : rotations) {
            turn = turn * rotation;
            tip += turn * forwardAxis * shape.boneLength;
            const float swing = angleBetween(rotation * forwardAxis, forwardAxis);
            energy += square(swing);
            worst = std::max(worst, swing);
        }
        if (glm::distance(tip, target) <= 1.005F * reachTolerance * shape.length() && worst <= 1.005F * shape.limit)
            energies.push_back(energy);
    }
    std::ranges::sort(energies);
    return {100.0 * static_cast<double>(energies.size()) / targetCount,
            energies.empty() ? NAN : energies[energies.size() / 2]};
}

void compareSolvers() {
    const ChainShape shape;
    const std::vector contenders{ourContender(NeckSolver::Smooth, shape), ourContender(NeckSolver::Classic, shape),
                                 kdlContender(shape), fabrikContender(shape)};
    std::vector<std::function<void()>> jobs(contenders.size());
    std::ranges::transform(contenders, jobs.begin(), [&](const Contender& each) { return solvingAll(each, shape); });
    const std::vector<double> times = microsecondsEach(jobs, targetCount);
    fmt::print("From rest: {} targets, 20 bones of 0.25 m, 20 degrees a joint, to 1 cm\n\n", targetCount);
    fmt::print("| Solver | Reached inside the limit | Median energy | Mean time, µs | Time, smooth = 1 "
               "|\n|---|---|---|---|---|\n");
    for (size_t index = 0; index < contenders.size(); ++index) {
        const auto [reached, energy] = quality(contenders[index], shape);
        fmt::print("| {} | {:.1f}% | {:.3f} | {:.1f} | {:.1f} |\n", contenders[index].name, reached, energy,
                   times[index], times[index] / times[0]);
    }
    fmt::print("\nGoals: KDL at 15 or more, FABRIK at 6 or more.\n\n");
}

void compareBatch() {
    const ChainShape shape;
    const Chain chain = shape.chain();
    const NeckProblem problem(chain, shape.limit, 0.03F * chain.length);
    const std::vector<vec3> targets = seededTargets(shape.length());
    std::vector<ReachedPose> poses(targets.size());
    std::vector<quat> rotations(targets.size() * chain.count);
    Workers workers;
    const std::vector<double> times = microsecondsEach({solvingAll(kdlContender(shape), shape),
                                                        solvingAll(ourContender(NeckSolver::Smooth, shape), shape),

                                                        [&] {
                                                            reachMany(problem, targets, {poses, rotations});
                                                        },
                                                        [&] {
                                                            reachMany(problem, targets, {poses, rotations}, workers);
                                                        }},
                                                       targetCount);
    fmt::print("The same targets as a batch\n\n| Path | Mean time, µs | Times faster than KDL |\n|---|---|---|\n");
    for (size_t index = 0; const char* name : {"KDL", "Single", "Batch, one core", "Batch, every core"}) {
        fmt::print("| {} | {:.2f} | {:.0f} |\n", name, times[index], times[0] / times[index]);
        ++index;
    }
    fmt::print("\nGoal: 40 or more on one core.\n\n");
}

// A tick of the game's solver, with its default tuning, after a target that circles at about 4 m/s.
std::function<void()> tracking(ChainShape shape) {
    return [=, chain = shape.chain()] {
        const SmoothParams params;
        const std::array radii{0.03F * chain.length};
        SmoothState state;
        ChainPose pose;
        for (int tick = 0; tick < targetCount; ++tick) {
            const float angle = 2 * static_cast<float>(tick) * tickSeconds;
            const vec3 target = chain.length * vec3(0.4F * std::cos(angle), 0.4F * std::sin(angle), 0.65F);
            stepSmooth(makeNeckProblem(chain, params, shape.limit, radii), params, makeNeckGoal(chain, params, target),
                       false, tickSeconds, state, pose);
        }
    };
}

void showScaling() {
    const std::array counts{8, 16, 20, 32, 64};
    std::vector<std::function<void()>> jobs;
    for (const int bones : counts) {
        const ChainShape shape{bones, 5.0F / static_cast<float>(bones),
                               glm::radians(400.0F) / static_cast<float>(bones)};
        jobs.push_back(solvingAll(ourContender(NeckSolver::Smooth, shape), shape));
        jobs.push_back(tracking(shape));
    }
    const std::vector<double> times = microsecondsEach(jobs, targetCount);
    fmt::print("Smooth on a 5 m chain whose limits sum to 400 degrees\n\n");
    fmt::print("| Bones | From rest, µs | A bone | Tracking tick, µs | A bone |\n|---|---|---|---|---|\n");
    for (size_t index = 0; index < counts.size(); ++index)
        fmt::print("| {} | {:.1f} | {:.2f} | {:.1f} | {:.2f} |\n", counts[index], times[2 * index],
                   times[2 * index] / counts[index], times[2 * index + 1], times[2 * index + 1] / counts[index]);
}

} // namespace

void benchNeck() {
    compareSolvers();
    compareBatch();
    showScaling();
}

} // namespace sinew
