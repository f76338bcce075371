#include "analysis/hunt.h"

#include "motion/core/input_error.h"
#include "motion/neck/smooth/neck_contacts.h"
#include "scene/actor.h"
#include "scene/obstacles.h"

#include <fmt/format.h>

namespace sinew {
namespace {

constexpr float fastestPrey = 4;  // Metres a second.
constexpr float hardestWeave = 6; // Metres a second squared.
constexpr float hitDistance = 0.15F;
constexpr int ticksToMeeting = ticksPerSecond / 4;
constexpr int ticksBeforeClick = ticksPerSecond;

// The creature alone, free to swim, with one prey that the trial moves.
std::shared_ptr<const Scene> openWater(const Scene& scene, Selection selected) {
    if (scene.firstHunter() < 0)
        throw InputError(fmt::format("the scene \"{}\" has no creature to hunt with", scene.spec.name));
    SceneSpec spec{
        scene.spec.name, {.groundHeight = -1e4F, .swimRadius = 1e4F}, {scene.spec.actors[scene.firstHunter()]}};
    spec.actors[0].swims = true;
    const std::string& name = spec.actors[0].name;
    const StanceSpec& stance = scene.spec.stances[selected.stance];
    spec.stances = {{stance.name, {}, {}, {{"view", {{name, stance.cameras[selected.camera].views.at(name)}}}}}};
    if (stance.poses.contains(name))
        spec.stances[0].poses[name] = stance.poses.at(name);
    spec.prey.emplace_back().model = spec.actors[0].model;
    return buildScene(std::move(spec), scene.models);
}

// Sideways and along, as a sine whose direction, rate and phase the strike is not told.
struct Weave {
    vec3 acceleration;
    float hertz;
    float phase;

    void advance(float time, PreyState& prey) const {
        prey.velocity = clampLength(
            prey.velocity + acceleration * (std::sin(2 * pi * (hertz * time + phase)) * tickSeconds), fastestPrey);
        prey.position += prey.velocity * tickSeconds;
    }
};

class Trial {
public:
    Trial(const Scene& trialScene, World start, Random& random)
        : scene(trialScene), rig(*scene.actors[0].neck), world(std::move(start)) {
        input.pointer = vec2{random.uniform(), random.uniform()};
        input.swim = vec3{random.uniform(-1, 1), 0, random.uniform()};
        world.actors[0].effort.position = input.swim;
        world.actors[0].clipTime = random.uniform(0, 10);
        world.prey[0].mode = PreyMode::Gone;
        for (int tick = 0; tick < ticksBeforeClick; ++tick)
            stepActor(scene, 0, input, world);

        World ahead = world;
        for (int tick = 0; tick < ticksToMeeting; ++tick)
            stepActor(scene, 0, input, ahead);
        const vec3 direction = random.direction(glm::radians(100.0F));
        const float share = std::cbrt(random.uniform(std::pow(0.35F, 3.0F), std::pow(0.98F, 3.0F))); // Even by volume.
        const vec3 meeting = ahead.frame.actors[0].root.point(ahead.actors[0].pose.position(rig.joints.front()) +
                                                              direction * (share * rig.length));
        const vec3 heading = random.direction();
        const vec3 velocity = heading * random.uniform(0, fastestPrey);
        world.prey[0] = {PreyMode::Free, 1, meeting - velocity * (ticksToMeeting * tickSeconds), velocity};
        const vec3 weaveDirection = random.direction();
        weave = {weaveDirection * random.uniform(0, hardestWeave), random.uniform(0.3F, 2), random.uniform()};
    }

    // Returns the seconds to the hit. The hit is judged here, whatever the strike's own bite radius.
    std::optional<float> run(HuntReport& report) {
        PreyState prey = world.prey[0];
        std::optional<float> hitTime;
        bool intersected = false;
        float nearest = INFINITY;
        float mostCurl = 0;
        vec3 lastGap = prey.position - bitePoint();
        for (int tick = 1; tick == 1 || world.frame.actors[0].phase != StrikePhase::Idle; ++tick) {
            const float time = static_cast<float>(tick) * tickSeconds;
            weave.advance(time, prey);
            if (world.prey[0].mode == PreyMode::Free)
                world.prey[0] = prey;
            const bool jawsOpen = world.frame.actors[0].phase <= StrikePhase::Bite;
            input.strike = tick == 1;
            stepActor(scene, 0, input, world);

            const vec3 gap = prey.position - bitePoint();
            if (jawsOpen)
                nearest = std::min(nearest, Capsule{lastGap, gap, hitDistance}.distance(vec3(0)));
            if (!hitTime && nearest <= 0)
                hitTime = time;
            lastGap = gap;
            report.worstBendDegrees =
                std::max(report.worstBendDegrees, glm::degrees(largestSwing(world.actors[0].neck)));
            mostCurl = std::max(mostCurl, curl());
            intersected = intersected || overlap() > 0.01F;
        }
        report.selfIntersections += intersected ? 1 : 0;
        report.totalSeconds += hitTime.value_or(0);
        report.totalMiss += std::max(nearest, 0.0F);
        report.totalCurlDegrees += glm::degrees(mostCurl);
        return hitTime;
    }

private:
    [[nodiscard]] vec3 bitePoint() const { return world.frame.actors[0].root.point(world.frame.actors[0].effector); }

    [[nodiscard]] float curl() const {
        float sum = 0;
        for (const vec2 swing : std::span(world.actors[0].neck.smooth.swings).first(rig.bones()))
            sum += glm::length(swing);
        return sum;
    }

    // Of the finished pose, whether or not the solver was avoiding anything.
    [[nodiscard]] float overlap() const {
        const Chain chain = chainOf(rig, world.actors[0].pose);
        const NearObstacles body = NearObstacles::forNeck(scene, 0, world);
        NeckProblem problem = makeNeckProblem(chain, {}, pi, rig.radii);
        problem.obstacles = body.list();
        ChainPose pose;
        bend(chain, pose);
        return penetration(problem, pose);
    }

    const Scene& scene;
    const NeckRig& rig;
    World world;
    ActorInput input;
    Weave weave{};
};

} // namespace

Hunt::Hunt(const Scene& scene, Selection selected)
    : water(openWater(scene, selected)), settled(makeWorld(*water, {.rivals = {0}})) {}

World Hunt::startWith(const Params& params) const {
    World world = settled;
    world.params = params;
    world.params.selected = {};
    world.params.swim = {};
    return world;
}

std::optional<float> Hunt::secondsToBite(const Params& params, vec3 point) const {
    World world = startWith(params);
    const ActorFrame& frame = world.frame.actors[0];
    world.prey[0] = {PreyMode::Free, 1, frame.root.point(point)};
    for (int tick = 1; tick == 1 || isLunging(frame.phase); ++tick) {
        stepActor(*water, 0, {vec2(0.5F), tick == 1}, world);
        if (frame.hits > 0)
            return static_cast<float>(tick) * tickSeconds;
        if (world.actors[0].hunter.prey < 0)
            break;
    }
    return std::nullopt;
}

HuntReport Hunt::run(const Params& params, int strikes, std::uint64_t seed) const {
    World start = startWith(params);
    start.params.strike.biteRadius =
        std::min(params.strike.biteRadius, hitDistance); // A wider bite would stop short of a hit.
    HuntReport report{strikes};
    std::vector<float> times;
    Random random{seed};
    for (int strike = 0; strike < strikes; ++strike)
        if (const auto time = Trial(*water, start, random).run(report))
            times.push_back(*time);
    report.hits = static_cast<int>(times.size());
    std::ranges::sort(times);
    if (!times.empty())
        report.medianSeconds = times[times.size() / 2];
    return report;
}

} // namespace sinew
