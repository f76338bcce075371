#include "fixtures/helpers.h"
#include "fixtures/hydra.h"

namespace sinew {
namespace {

struct Hydra {
    ActorEvents tick(const ActorInput& input, const Surroundings& around = {}) {
        return stepActor(def, params, input, around, state);
    }
    void hold(std::span<const EffectorInput> effectors, int ticks = 240) {
        for (; ticks > 0; --ticks)
            tick({.effectors = effectors});
    }
    [[nodiscard]] vec3 position(const std::string& effector) const {
        return state.effectors[def.findEffector(effector)].position;
    }
    [[nodiscard]] EffectorInput goal(const std::string& effector, const Goal& wanted) const {
        return {.effector = def.findEffector(effector), .goal = wanted};
    }

    ActorDef def = hydraDef(skeletonOfPlan(hydraPlan()));
    ActorParams params = makeActorParams(def);
    ActorState state = makeActorState(def);
};

bool holdsOnlyFinite(const auto& value) {
    using Value = std::remove_cvref_t<decltype(value)>;
    bool finite = true;
    if constexpr (std::is_floating_point_v<Value>) {
        finite = std::isfinite(value);
    } else if constexpr (requires { value.x; }) {
        for (int index = 0; index < Value::length(); ++index)
            finite = finite && std::isfinite(value[index]);
    } else if constexpr (requires { value.size(); }) {
        for (const auto& item : value)
            finite = finite && holdsOnlyFinite(item);
    } else if constexpr (requires { value.has_value(); }) {
        finite = !value || holdsOnlyFinite(*value);
    } else if constexpr (std::is_class_v<Value>) {
        Value::fields(value, [&](const char*, const auto& field) { finite = finite && holdsOnlyFinite(field); });
    }
    return finite;
}

} // namespace

TEST_CASE("goals from the input are reached in world space, all at once, with no allocation") {
    Hydra hydra;
    const Transform root{{5, 0, -3}, glm::angleAxis(1.0F, upAxis)};
    std::vector<EffectorInput> goals;
    for (const auto& [effector, point] : hydraGoals())
        goals.push_back(hydra.goal(effector, {root.point(point)}));
    const size_t before = allocationCount();
    for (int tick = 0; tick < 360; ++tick)
        hydra.tick({.root = {root}, .effectors = goals});
    CHECK(allocationCount() == before);
    for (const auto& goal : hydraGoals())
        CHECK_MESSAGE(glm::distance(hydra.position(goal.first), goal.second) < 0.003F, goal.first);
}

TEST_CASE("an effector moves without a jump as its goal's weight rises and falls") {
    for (const auto& each : hydraGoals()) {
        const std::string& effector = each.first;
        const vec3 point = each.second;
        CAPTURE(effector);
        Hydra hydra;
        hydra.hold({});
        const vec3 atEase = hydra.position(effector);
        float largestStep = 0;
        for (int tick = 0; tick <= 480; ++tick) {
            const std::vector<mat4> before = hydra.state.pose.inActor;
            const std::array goal{
                hydra.goal(effector, {point, ease(2 - std::abs(static_cast<float>(tick) - 240) / 120)})};
            hydra.hold(goal, 1);
            for (int joint = 0; joint < hydra.def.skeleton.size(); ++joint)
                largestStep =
                    std::max(largestStep, glm::distance(hydra.state.pose.position(joint), vec3(before[joint][3])));
            if (tick == 350)
                CHECK(glm::distance(hydra.position(effector), point) < 0.005F);
        }
        hydra.hold({});
        CHECK(largestStep < 0.02F);
        CHECK(glm::distance(hydra.position(effector), atEase) < 0.001F);
    }
}

TEST_CASE("a hand takes its goal's rotation") {
    Hydra hydra;
    const quat wanted = glm::angleAxis(0.7F, glm::normalize(vec3(1, 2, 0)));
    hydra.hold(std::array{hydra.goal("left_hand", {{0.4F, 1.4F, 0.4F}, 1, wanted})});
    CHECK(std::abs(glm::dot(hydra.def.limbs[0].end.rotation(hydra.state.pose), wanted)) > 0.9999F);
}

TEST_CASE("each part moves by its own block of parameters") {
    Hydra hydra;
    hydra.params.chains[1].neck.limit = 2;
    std::vector<EffectorInput> goals;
    for (const auto& [effector, point] : hydraGoals())
        goals.push_back(hydra.goal(effector, {point}));
    hydra.hold(goals);
    CHECK(glm::degrees(largestSwing(hydra.state.chains[1].neck)) < 2.01F);
    CHECK(glm::degrees(largestSwing(hydra.state.chains[0].neck)) > 5);
}

TEST_CASE("the chain that is asked strikes, though it has no goal, and tells of its bite and its swallow") {
    Hydra hydra;
    hydra.params.chains[2].strike = {.windUpDistance = 0.05F, .approach = 0.1F, .biteRadius = 0.05F};
    hydra.hold({}, 10);
    const vec3 atEase = hydra.position("head_3");
    const std::array targets{StrikeTarget{{0, 0, -50}}, StrikeTarget{{-0.5F, 2, 0.8F}}};
    const int head = hydra.def.findEffector("head_3");
    std::vector<EventKind> seen;
    for (int tick = 0; tick < 480; ++tick) {
        for (const ActorEvent& event : hydra.tick({.strike = {tick == 1, head, targets}})) {
            seen.push_back(event.kind);
            CHECK(event.effector == head);
            CHECK(event.target == 1);
        }
    }
    CHECK(seen == std::vector{EventKind::Bite, EventKind::Swallow});
    CHECK(glm::distance(hydra.position("head_3"), atEase) < 0.001F);
}

TEST_CASE("one input that is not finite leaves no NaN in the state, and the actor goes on to its goals") {
    struct Everything {
        ActorInput input;
        std::array<EffectorInput, 3> effectors;
        std::array<StrikeTarget, 1> targets{StrikeTarget{{0.5F, 2, 0.8F}}};
        std::array<Capsule, 1> obstacles{Capsule{{1, 1, 1}, {1, 1, 1}, 0.1F}};
        float ground = 0;
    };
    const std::vector<float& (*)(Everything&)> fields{
        [](Everything& all) -> float& { return all.input.root.transform.translation.x; },
        [](Everything& all) -> float& { return all.input.root.transform.rotation.y; },
        [](Everything& all) -> float& { return all.input.root.transform.scale.z; },
        [](Everything& all) -> float& { return all.input.root.velocity.x; },
        [](Everything& all) -> float& { return all.input.root.spin.y; },
        [](Everything& all) -> float& { return all.input.root.lookAhead; },
        [](Everything& all) -> float& { return all.input.clipRate; },
        [](Everything& all) -> float& { return all.input.cursor.emplace(0.5F).x; },
        [](Everything& all) -> float& { return all.input.strike.snapAt.emplace(1).x; },
        [](Everything& all) -> float& { return all.effectors[0].goal.emplace().position.x; },
        [](Everything& all) -> float& { return all.effectors[0].goal.emplace().weight; },
        [](Everything& all) -> float& { return all.effectors[0].goal.emplace().rotation.emplace(noRotation).x; },
        [](Everything& all) -> float& { return all.effectors[1].goal.emplace().position.y; },
        [](Everything& all) -> float& { return all.effectors[2].cursor.emplace(0.5F).y; },
        [](Everything& all) -> float& { return all.targets[0].position.z; },
        [](Everything& all) -> float& { return all.targets[0].velocity.z; },
        [](Everything& all) -> float& { return all.obstacles[0].to.x; },
        [](Everything& all) -> float& { return all.obstacles[0].radius; },
        [](Everything& all) -> float& { return all.ground; }};

    Hydra start;
    const int tail = start.def.chains[3].rig.joints.front();
    addSpring(start.def, "trail", SpringChain(start.def.skeleton, tail, tail + 7, 0.02F, {}));
    start.def.stances[0].lead = start.def.findEffector("head");
    start.def.stances[0].surfaces[0] = {Curve({{0.6F, 2.2F, 0.6F}}), Curve({{0.6F, 2.3F, 0.6F}})};
    start.def.stances[0].effectors[start.def.findEffector("head_3")].surfaces = start.def.stances[0].surfaces;
    start.params = makeActorParams(start.def);
    start.state = makeActorState(start.def);

    for (size_t field = 0; field < fields.size(); ++field) {
        for (const float bad : {NAN, INFINITY, -3e38F}) {
            CAPTURE(field);
            CAPTURE(bad);
            Hydra hydra = start;
            for (int tick = 0; tick < 200; ++tick) {
                Everything all{{},
                               {hydra.goal("left_hand", {hydraGoals()[0].second}),
                                hydra.goal("tail", {hydraGoals()[5].second}),
                                EffectorInput{hydra.def.findEffector("head_3"), true}}};
                if (tick == 20)
                    fields[field](all) = bad;
                all.input.effectors = all.effectors;
                all.input.strike.click = tick == 5;
                all.input.strike.targets = all.targets;
                const FlatGround ground(all.ground);
                hydra.tick(all.input, {all.obstacles, {}, &ground});
                if (tick == 20 || tick == 21)
                    CHECK((holdsOnlyFinite(hydra.state) && holdsOnlyFinite(hydra.state.pose.local)));
            }
            CHECK(glm::distance(hydra.position("left_hand"), hydraGoals()[0].second) < 0.01F);
        }
    }
}

TEST_CASE("an index out of range in the input is ignored") {
    Hydra plain;
    Hydra confused;
    const std::array missing{EffectorInput{99, true, vec2(1), Goal{}}};
    for (int tick = 0; tick < 10; ++tick) {
        plain.tick({});
        confused.tick({.stance = 7, .camera = -1, .effectors = missing, .strike = {false, 99}});
    }
    CHECK(plain.state.pose.inActor == confused.state.pose.inActor);
}

TEST_CASE("a part with a missing joint, or with joints out of order, is refused by name") {
    const RigPlan plan = hydraPlan();
    const Skeleton skeleton = skeletonOfPlan(plan);
    const auto refusal = [&](const std::function<void(ActorDef&)>& add) {
        return errorOf([&] {
            ActorDef def(skeleton);
            add(def);
        });
    };
    const int arm = nodeIn(plan, "ArmL0");
    const int neck = nodeIn(plan, "NeckA0");
    const NeckRig good = makeNeckRig(skeleton, neck, neck + 7);
    NeckRig swapped = good;
    std::swap(swapped.joints[2], swapped.joints[3]);
    NeckRig missing = good;
    missing.joints[4] = 500;

    CHECK_MENTIONS(refusal([](ActorDef& def) { addTrunk(def, 0, 500); }), "the trunk's chest");
    CHECK_MENTIONS(refusal([](ActorDef& def) { addTrunk(def, 2, 0); }), "\"Chest\" is not an ancestor of \"Hips\"");
    CHECK_MENTIONS(refusal([&](ActorDef& def) {
                       addLimb(def, "paw", LimbType::Arm, {arm, arm + 1, noJoint});
                   }),
                   "the limb \"paw\"");
    CHECK_MENTIONS(refusal([&](ActorDef& def) {
                       addLimb(def, "paw", LimbType::Leg, {arm + 1, arm, arm + 2});
                   }),
                   "\"ArmL1\"");
    CHECK_MENTIONS(refusal([&](ActorDef& def) { addChain(def, "neck", swapped); }),
                   "the chain \"neck\": its joints are not in order");
    CHECK_MENTIONS(refusal([&](ActorDef& def) { addChain(def, "neck", missing); }), "500");
    CHECK_MENTIONS(refusal([&](ActorDef& def) { addLook(def, "gaze", neck, -4); }), "the look \"gaze\"");
    CHECK_MENTIONS(refusal([&](ActorDef& def) {
                       addChain(def, "neck", good);
                       addChain(def, "again", makeNeckRig(skeleton, neck + 3, neck + 7));
                   }),
                   "\"NeckA3\" is already part of \"neck\"");
    CHECK_MENTIONS(refusal([](ActorDef& def) { def.addStance({.lead = 3}); }), "an effector that the actor lacks");
    CHECK_MENTIONS(refusal([](ActorDef& def) { makeActorState(def); }), "no stance");

    Skeleton shuffled = skeleton;
    shuffled.joints[1].parent = 2;
    CHECK_MENTIONS(errorOf([&] { ActorDef{shuffled}; }), "\"Spine\"");
}

} // namespace sinew
