#include "bench/benchmarks.h"
#include "bench/rbdl_peer.h"
#include "fixtures/body_goals.h"
#include "formats/scene/scene_file.h"
#include "scene/joint_reference.h"
#include "scene/recipes.h"

#include <fmt/format.h>

#include <numeric>

namespace sinew {
namespace {

constexpr size_t bodyTrials = 1000;
constexpr float bodyTolerance = 0.001F; // Metres.

// Both hands, the head, and the gaze or the hips; then the two feet, which stay where they stand.
using Targets = std::array<vec3, 6>;

struct BodyContender {
    std::string name;
    std::function<void(const Targets&)> solve;
    std::function<vec3(size_t target)> reached;
};

// The whole of `stepActor`, from goals to every joint's matrix. RBDL has no inertia and no limit to the head's turn, so
// ours is tuned to do the same.
class OurBody {
public:
    OurBody(const Skeleton& skeleton, const BodyRig& bodyRig, const std::string& fourth)
        : def(bodyDef(skeleton, bodyRig)), params(makeActorParams(def, tuning())), state(makeActorState(def)) {
        for (const std::string& name : {std::string("left_hand"), {"right_hand"}, {"head"}, fourth})
            inputs.push_back({.effector = def.findEffector(name)});
    }

    void solve(const Targets& targets) {
        for (size_t index = 0; index < inputs.size(); ++index)
            inputs[index].goal = {targets[index]};
        stepActor(def, params, {.effectors = inputs}, {}, state);
    }

    [[nodiscard]] const Pose& pose() const { return state.pose; }

private:
    static Tuning tuning() {
        Tuning tuning;
        tuning.hip.influence = 0;
        tuning.body.headAim = 1;
        tuning.body.headLimit = 360;
        return tuning;
    }

    ActorDef def;
    ActorParams params;
    ActorState state;
    std::vector<EffectorInput> inputs;
};

Targets mixTargets(Targets from, const Targets& to, float fraction) {
    for (size_t index = 0; index < from.size(); ++index)
        from[index] = glm::mix(from[index], to[index], fraction);
    return from;
}

// Each trial's error is the largest of its six; they come sorted, in millimetres.
std::vector<float> errorsOf(const BodyContender& contender, const std::vector<Targets>& trials) {
    std::vector<float> errors;
    for (const Targets& targets : trials) {
        contender.solve(targets);
        float& error = errors.emplace_back();
        for (size_t index = 0; index < targets.size(); ++index)
            error = std::max(error, 1000 * glm::distance(contender.reached(index), targets[index]));
    }
    std::ranges::sort(errors);
    return errors;
}

std::vector<double> timesOf(const std::vector<BodyContender>& contenders, const std::vector<Targets>& trials,
                            int rounds) {
    std::vector<std::function<void()>> jobs;
    jobs.reserve(contenders.size());
    for (const BodyContender& contender : contenders)
        jobs.emplace_back([&] { std::ranges::for_each(trials, contender.solve); });
    return bestSeconds(jobs, rounds, Timing::Processor);
}

// With whichever damping is quickest on these very trials.
BodyContender rbdlContender(BodyPeer& body, BodyPeer::Method method, bool tracks, const std::vector<Targets>& trials) {
    const bool bySet = method == BodyPeer::Method::ConstraintSet;
    std::vector<BodyContender> tunings;
    for (const double damping : {0.001, 0.003, 0.01, 0.03, 0.06, 0.1})
        tunings.push_back(
            {fmt::format("RBDL, {}, damping {}", bySet ? "constraint set" : "damped least squares", damping),
             [=, &body](const Targets& targets) {
                 if (!tracks)
                     body.restart();
                 body.solve(targets, method, bySet ? damping * damping : damping, bodyTolerance);
             },
             [&body](size_t target) { return body.position(target); }});
    const std::vector<double> times = timesOf(tunings, trials, 2);
    return tunings[std::ranges::min_element(times) - times.begin()];
}

void printBodyTable(const std::vector<BodyContender>& contenders, const std::vector<Targets>& trials) {
    const std::vector<double> times = timesOf(contenders, trials, 15);
    const auto count = static_cast<double>(trials.size());
    fmt::print("| Solver | Mean error, mm | 99th percentile | Largest | Mean time, µs | Time, ours = 1 |\n"
               "|---|---|---|---|---|---|\n");
    for (size_t index = 0; index < contenders.size(); ++index) {
        const std::vector<float> errors = errorsOf(contenders[index], trials);
        fmt::print("| {} | {:.3f} | {:.2f} | {:.2f} | {:.1f} | {:.1f} |\n", contenders[index].name,
                   std::accumulate(errors.begin(), errors.end(), 0.0) / count, errors[errors.size() * 99 / 100],
                   errors.back(), 1e6 * times[index] / count, times[index] / times[0]);
    }
    fmt::print("\n");
}

std::vector<Targets> bodyTrialsOf(const Skeleton& skeleton, const BodyRig& rig, bool gazes) {
    Random random;
    std::vector<Targets> trials;
    while (trials.size() < bodyTrials) {
        const BodyGoals goals = randomBodyGoals(skeleton, rig, random);
        trials.push_back({goals.hands[0], goals.hands[1], goals.head, gazes ? goals.gaze : goals.hips,
                          rig.rest.position(rig.legs[0].end), rig.rest.position(rig.legs[1].end)});
    }
    return trials;
}

// A tick each, with a second from one set of goals to the next. The gaze keeps its distance, as RBDL's point must.
std::vector<Targets> glidingThrough(const std::vector<Targets>& keys) {
    std::vector<Targets> ticks;
    for (size_t tick = 0; tick < keys.size(); ++tick) {
        const size_t from = tick / ticksPerSecond;
        Targets& targets = ticks.emplace_back(
            mixTargets(keys[from], keys[from + 1], tickSeconds * static_cast<float>(tick % ticksPerSecond)));
        targets[3] = targets[2] + glm::normalize(targets[3] - targets[2]) * gazeDistance;
    }
    return ticks;
}

// Where RBDL starts each solve. Ours keeps nothing that would help it, and so always starts from rest.
enum class Start { Rest, MeanOfGoals, LastTick };

void compareBodies(const Skeleton& skeleton, const BodyRig& rig, const std::string& fourth, Start start) {
    const bool gazes = fourth == "gaze";
    const bool tracks = start == Start::LastTick;
    const std::vector<Targets> drawn = bodyTrialsOf(skeleton, rig, gazes);
    const std::vector<Targets> trials = tracks ? glidingThrough(drawn) : drawn;
    Targets mean{};
    for (size_t index = 0; index < trials.size(); ++index)
        mean = mixTargets(mean, trials[index], 1 / static_cast<float>(index + 1));

    OurBody ours(skeleton, rig, fourth);
    if (start != Start::Rest)
        ours.solve(mean);
    const BodyPoint watched{rig.head.joint, rig.head.forward(ours.pose()) * gazeDistance};
    const std::array points{BodyPoint{rig.arms[0].end}, BodyPoint{rig.arms[1].end},
                            BodyPoint{rig.head.joint},  gazes ? watched : BodyPoint{rig.hips()},
                            BodyPoint{rig.legs[0].end}, BodyPoint{rig.legs[1].end}};
    const std::unique_ptr<BodyPeer> peer = rbdlPeer(skeleton, rig, ours.pose(), points);
    const auto reached = [&](size_t target) {
        const auto [joint, offset] = points[target];
        return ours.pose().position(joint) + rig.head.forward(ours.pose()) * glm::length(offset);
    };

    fmt::print("Both hands, the head and the {}; RBDL starts from {}\n\n", fourth,
               std::array{"rest", "a pose amid the goals", "its last tick"}[static_cast<size_t>(start)]);
    std::vector<BodyContender> contenders{{"Sinew", [&](const Targets& targets) { ours.solve(targets); }, reached}};
    for (const BodyPeer::Method method : {BodyPeer::Method::ConstraintSet, BodyPeer::Method::DampedLeastSquares})
        if (peer)
            contenders.push_back(rbdlContender(*peer, method, tracks, trials));
    printBodyTable(contenders, trials);
}

// Only the joints from the root to the head, hands and feet, since RBDL is given no others either.
Skeleton withoutLeaves(const Skeleton& skeleton, const BodyRig& rig) {
    const std::array ends{rig.head.joint, rig.arms[0].end, rig.arms[1].end, rig.legs[0].end, rig.legs[1].end};
    Skeleton kept{{}, skeleton.toActor};
    std::map<int, int> newIndex{{noJoint, noJoint}};
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (std::ranges::none_of(ends, [&](int end) { return end == joint || skeleton.isAncestor(joint, end); }))
            continue;
        newIndex[joint] = kept.size();
        kept.joints.push_back(skeleton.joints[joint]);
        kept.joints.back().parent = newIndex.at(skeleton.joints[joint].parent);
    }
    return kept;
}

} // namespace

void benchBody() {
    const SandboxScene& scene = *builtInStock().character;
    const ActorSpec& spec = scene.spec.actors.front();
    const ActorRig whole = rigActor(spec, *scene.actors.front().model);
    const Skeleton skeleton = withoutLeaves(whole.skeleton, *whole.body);
    Roles roles;
    for (const std::string& role : bodyRoleNames())
        roles[role] = tryFindJoint(skeleton, spec.roles.at(role));
    const BodyRig rig = makeBodyRig(skeleton, bodyJointsOf(roles));

    fmt::print("{} joints of the built-in character, with its feet planted\n\n", skeleton.size());
    for (const Start start : {Start::Rest, Start::MeanOfGoals, Start::LastTick})
        compareBodies(skeleton, rig, "gaze", start);
    compareBodies(skeleton, rig, "hips", Start::Rest);
}

} // namespace sinew
