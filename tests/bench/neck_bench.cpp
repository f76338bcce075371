#include "bench/benchmarks.h"
#include "bench/peers.h"
#include "formats/scene/scene_file.h"
#include "hunt/random.h"
#include "motion/neck/chain_reach.h"
#include "motion/neck/smooth/batch_reach.h"
#include "sandbox/sandbox_world.h"

#include <fmt/format.h>

#include <chrono>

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
    return {solver == NeckSolver::Smooth ? "Smooth, with `facing` 0" : "Classic",
            [=, chain = shape.chain()](vec3 target, std::span<quat> rotations) {
                ChainPose pose;
                reachFromRest(chain, solver, {shape.limit, 0}, target, pose);
                for (int bone = 0; bone < chain.count; ++bone)
                    rotations[bone] = pose.locals[bone];
            }};
}

// Where a sphere is put for each target: nowhere, across the straight line to it, or on the pose that would reach it.
enum class Sphere { None, OnTheLine, OnThePose };

constexpr float neckRadius = 0.03F; // In chain lengths, as the next two.
constexpr float sphereRadius = 0.08F;
constexpr float sphereScatter = 0.06F;

// The smooth solver with its default tuning, which has a facing.
struct TunedSolver {
    TunedSolver(ChainShape shape, Sphere placing) : chain(shape.chain()), limit(shape.limit) {
        Random random{2};
        for (const vec3 target : seededTargets(chain.length)) {
            ChainPose free;
            solve(target, {}, free);
            const vec3 direction = random.direction();
            const vec3 centre = (placing == Sphere::OnThePose ? free.joints[chain.count / 2] : target / 2.0F) +
                                direction * random.uniform(0, sphereScatter * chain.length);
            if (placing != Sphere::None)
                spheres.push_back({centre, centre, sphereRadius * chain.length});
        }
    }

    bool solve(vec3 target, std::span<const Capsule> obstacles, ChainPose& pose) const {
        NeckProblem problem(chain, limit, neckRadius * chain.length);
        problem.obstacles = obstacles;
        return reachSmoothly(problem, makeNeckGoal(chain, {}, target), pose).hit;
    }

    Chain chain;
    float limit;
    std::vector<Capsule> spheres;
};

// It must be given the seeded targets in their order. A pose that overlaps its sphere is reported as the rest pose.
Contender tunedContender(std::string name, ChainShape shape, Sphere placing) {
    return {std::move(name),
            [solver = TunedSolver(shape, placing), next = size_t{0}](vec3 target, std::span<quat> rotations) mutable {
                const std::span<const Capsule> all = solver.spheres;
                ChainPose pose;
                const bool hit = solver.solve(target, all.empty() ? all : all.subspan(next++ % all.size(), 1), pose);
                for (int bone = 0; bone < solver.chain.count; ++bone)
                    rotations[bone] = hit ? pose.locals[bone] : noRotation;
            }};
}

// The jobs take turns, and each keeps its best round, so that a busy machine slows none more than another.
std::vector<double> microsecondsEach(const std::vector<std::function<void()>>& jobs, int items,
                                     Timing timing = Timing::Processor) {
    std::vector<double> best = bestSeconds(jobs, rounds, timing);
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
    const std::vector contenders{
        kdlContender(shape),
        tunedContender("Smooth, default tuning", shape, Sphere::None),
        tunedContender("The same, with a sphere on the line to the target", shape, Sphere::OnTheLine),
        tunedContender("The same, with a sphere on the pose that it would take", shape, Sphere::OnThePose),
        ourContender(NeckSolver::Smooth, shape),
        ourContender(NeckSolver::Classic, shape),
        fabrikContender(shape)};
    std::vector<std::function<void()>> jobs(contenders.size());
    std::ranges::transform(contenders, jobs.begin(), [&](const Contender& each) { return solvingAll(each, shape); });
    const std::vector<double> times = microsecondsEach(jobs, targetCount);
    fmt::print("From rest: {} targets, 20 bones of 0.25 m, 20 degrees a joint, to 1 cm\n\n", targetCount);
    fmt::print("| Solver | Reached inside the limit | Median energy | Mean time, µs | Times as fast as KDL "
               "|\n|---|---|---|---|---|\n");
    for (size_t index = 0; index < contenders.size(); ++index) {
        const auto [reached, energy] = quality(contenders[index], shape);
        fmt::print("| {} | {:.1f}% | {:.3f} | {:.1f} | {:.1f} |\n", contenders[index].name, reached, energy,
                   times[index], times[0] / times[index]);
    }
    fmt::print("\nGoals: 12 or more at the default tuning, and 8 or more with a sphere.\n\n");
}

void compareBatch() {
    const ChainShape shape;
    const Chain chain = shape.chain();
    const NeckProblem problem(chain, shape.limit, neckRadius * chain.length);
    const std::vector<vec3> targets = seededTargets(shape.length());
    std::vector<ReachedPose> poses(targets.size());
    std::vector<quat> rotations(targets.size() * chain.count);
    Workers workers;
    const auto alone = [&] { reachMany(problem, targets, {poses, rotations}); };
    const auto shared = [&] { reachMany(problem, targets, {poses, rotations}, workers); };
    const std::vector<double> times = microsecondsEach({alone, shared}, targetCount, Timing::Wall);
    fmt::print("`reachMany` takes {:.2f} µs a target on one thread, and {:.2f} on {}.\n\n", times[0], times[1],
               std::thread::hardware_concurrency());
}

// The whole tick of the scene `creature`, alone with its fish, as it reaches among rocks and strikes when it can.
void timeHuntAmongRocks() {
    constexpr int ticks = 120 * ticksPerSecond;
    constexpr int repeats = 5; // The motion is the same each time, so each tick keeps its best.
    Warnings warnings;
    const auto game = openScene("creature", warnings);
    SandboxSpec spec = game->spec;
    spec.parameters["rivals.count"] = 0.0F;
    spec.parameters["prey.respawn_time"] = 0.0F;
    for (PreySpec& school : spec.hunt.prey) {
        school.position = {0, 0.5F, 4.5F};
        school.roam = {3.5F, 2, 2};
    }
    Random random{3};
    const PropSpec rock =
        *std::ranges::find_if(spec.props, [](const PropSpec& prop) { return !prop.colliders.empty(); });
    for (int count = 0; count < 12; ++count) {
        PropSpec& added = spec.props.emplace_back(rock);
        const vec3 direction = random.direction(glm::radians(80.0F));
        added.position = vec3(0, 0, 1.5F) + direction * random.uniform(2.5F, 5);
        added.scale = random.uniform(0.2F, 0.6F);
    }
    const auto scene = buildScene(spec, game->models);

    std::vector<double> times(ticks, INFINITY);
    SandboxWorld world;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        world = makeWorld(*scene, scene->params);
        for (int tick = 0; tick < ticks; ++tick) {
            const float time = static_cast<float>(tick) * tickSeconds;
            const ActorFrame& hunter = world.frame.actors[0];
            const TickInput input{0.5F + 0.45F * vec2(std::sin(1.3F * time), std::cos(0.9F * time)), true,
                                  hunter.phase == StrikePhase::Idle && hunter.mark != noTarget};
            const auto start = std::chrono::steady_clock::now();
            step(*scene, input, {}, world);
            const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;
            times[tick] = std::min(times[tick], taken.count());
        }
    }
    std::ranges::sort(times);
    const double median = times[ticks / 2];
    fmt::print("Two minutes of a hunt among 12 more rocks: {} hits and {} misses\n\n", world.frame.actors[0].hits,
               world.frame.actors[0].misses);
    fmt::print("| Tick | µs | Median = 1 |\n|---|---|---|\n");
    for (const auto& [name, share] : {std::pair("Median", 0.5), {"99.9th percentile", 0.999}, {"Slowest", 1.0}}) {
        const double time = times[static_cast<size_t>(share * (ticks - 1))];
        fmt::print("| {} | {:.0f} | {:.1f} |\n", name, time, time / median);
    }
    fmt::print("\nGoal: the 99.9th percentile within 20.\n\n");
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
        jobs.push_back(solvingAll(tunedContender("", shape, Sphere::None), shape));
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
    timeHuntAmongRocks();
    compareBatch();
    showScaling();
}

} // namespace sinew
