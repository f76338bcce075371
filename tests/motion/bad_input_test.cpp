#include "fixtures/neck.h"
#include "motion/body/hip_mass.h"

namespace sinew {
namespace {

// A line of five joints, joint0 to joint4, and a second root called "loose".
Skeleton lineAndLooseJoint() {
    Skeleton skeleton = chainSkeleton(std::vector<vec3>(5, forwardAxis));
    skeleton.joints.push_back({"loose"});
    return skeleton;
}

// Walks a state by its `fields`, so that a member which is added later is checked too.
template <class Value>
bool allFinite(const Value& value) {
    bool finite = true;
    const auto visit = [&](const char*, const auto& member) { finite = finite && allFinite(member); };
    if constexpr (requires { Value::fields(value, visit); })
        Value::fields(value, visit);
    else if constexpr (std::ranges::range<Value>)
        return std::ranges::all_of(value, [](const auto& element) { return allFinite(element); });
    else if constexpr (requires { Value::length(); })
        for (int index = 0; index < Value::length(); ++index)
            visit("", value[index]);
    else if constexpr (std::is_floating_point_v<Value>)
        return std::isfinite(value);
    else
        static_assert(std::is_integral_v<Value> || std::is_enum_v<Value>);
    return finite;
}

// Runs `step(inputs, state)` for `ticks`. From each of those states it also takes a step with one of the inputs not
// finite, for each input in turn, and then a good step. The state must be finite after both.
template <class State, size_t Count>
void checkSurvives(State state, const std::array<float, Count>& inputs, int ticks, const auto& step) {
    int spoilt = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        for (size_t index = 0; index < Count; ++index) {
            for (const float bad : {NAN, INFINITY, -INFINITY}) {
                std::array<float, Count> badInputs = inputs;
                badInputs[index] = bad;
                State trial = state;
                step(badInputs, trial);
                const bool finite = allFinite(trial);
                step(inputs, trial);
                if ((!finite || !allFinite(trial)) && ++spoilt == 1)
                    FAIL_CHECK("input ", index, " was ", bad, " in tick ", tick);
            }
        }
        step(inputs, state);
    }
    CHECK(spoilt == 0);
}

// The state of a solver, and the pose that it last gave.
template <class State>
struct WithPose {
    State state;
    std::vector<Transform> pose;

    static void fields(auto& self, auto&& visit) {
        visit("state", self.state);
        visit("pose", self.pose);
    }
};

} // namespace

TEST_CASE("a missing joint is refused, with its index and its purpose") {
    const Skeleton skeleton = lineAndLooseJoint();
    const Pose rest = restPose(skeleton);
    for (const int missing : {noJoint, -7, 6, 1000}) {
        const auto check = [&](const char* purpose, const std::function<void()>& work) {
            CHECK_MENTIONS(errorOf(work), purpose);
            CHECK_MENTIONS(errorOf(work), (missing == noJoint ? "no joint" : "joint " + std::to_string(missing)));
        };
        check("a neck's base", [&] { makeNeckRig(skeleton, missing, 3); });
        check("a neck's head", [&] { makeNeckRig(skeleton, 0, missing); });
        check("a limb's upper joint", [&] { makeLimbRig(skeleton, missing, 1, 2, upAxis); });
        check("a limb's middle joint", [&] { makeLimbRig(skeleton, 0, missing, 2, upAxis); });
        check("a limb's end joint", [&] { makeLimbRig(skeleton, 0, 1, missing, upAxis); });
        check("a spring chain's first joint", [&] { (void)SpringChain(skeleton, missing, 3, 0, {}); });
        check("a spring chain's last joint", [&] { (void)SpringChain(skeleton, 0, missing, 0, {}); });
        check("a facing", [&] { (void)Facing(rest, missing); });
        check("a grip", [&] { gripFacing(skeleton, rest, missing); });
        check("the start of a chain", [&] { (void)skeleton.path(missing, 3); });
        check("the end of a chain", [&] { (void)skeleton.path(0, missing); });
        check("ancestors", [&] { (void)skeleton.isAncestor(0, missing); });
        if (missing == noJoint) // The rest are optional.
            continue;
        check("a neck's mouth", [&] { makeNeckRig(skeleton, 0, 3, missing); });
        check("a neck's jaw", [&] { makeNeckRig(skeleton, 0, 3, noJoint, missing); });
        check("a collider", [&] { (void)Collider(rest, missing, {}); });
        Collider foreign(rest, 0, {});
        foreign.joint = missing;
        check("a collider", [&] { (void)SpringChain(skeleton, 0, 3, 0, std::array{foreign}); });
    }
}

TEST_CASE("a joint that is not below the one it must hang from is refused, with its name and its purpose") {
    const Skeleton skeleton = lineAndLooseJoint();
    CHECK_MENTIONS(errorOf([&] { makeNeckRig(skeleton, 1, 5); }), "\"loose\", which is given for a neck's head");
    CHECK_MENTIONS(errorOf([&] { makeNeckRig(skeleton, 1, 3, 2); }), "\"joint2\", which is given for a neck's mouth");
    CHECK_MENTIONS(errorOf([&] { makeLimbRig(skeleton, 2, 1, 3, upAxis); }), "a limb's upper joint \"joint2\"");
    CHECK_MENTIONS(errorOf([&] { makeLimbRig(skeleton, 1, 2, 0, upAxis); }), "a limb cannot end at \"joint0\"");
    CHECK_MENTIONS(errorOf([&] { (void)SpringChain(skeleton, 3, 3, 0, {}); }), "a spring chain: joint \"joint3\"");
}

TEST_CASE("a skeleton that is not depth-first is refused, with the first joint that is out of order") {
    // Its own parent, a later one, none that exists, and one whose branch has been left.
    for (const int parent : {3, 4, 99, -2, 1}) {
        CAPTURE(parent);
        Skeleton skeleton = lineAndLooseJoint();
        skeleton.joints[2].parent = 0;
        skeleton.joints[3].parent = parent;
        CHECK_FALSE(skeleton.isDepthFirst());
        const auto check = [](const std::function<void()>& work) {
            CHECK_MENTIONS(errorOf(work), "\"joint3\" (3, with parent");
        };
        check([&] { restPose(skeleton); });
        check([&] { (void)skeleton.path(0, 4); });
        check([&] { makeNeckRig(skeleton, 0, 4); });
        check([&] { makeLimbRig(skeleton, 0, 3, 4, upAxis); });
        check([&] { (void)SpringChain(skeleton, 0, 4, 0, {}); });
        if (parent != 1)
            check([&] { (void)skeleton.isAncestor(0, 4); });
    }
}

TEST_CASE("an input that is not finite leaves the control, the resistance and the hip mass finite") {
    const ControlSurface surface{Curve({vec3(0), leftAxis}), Curve({upAxis, upAxis + leftAxis})};
    checkSurvives(ControlState(), std::array{0.2F, 0.9F, tickSeconds}, 3, [&](const auto& in, ControlState& state) {
        CHECK(isFinite(stepControl({surface}, {}, {}, vec2(in[0], in[1]), in[2], state)));
        CHECK(isFinite(stepControl({surface}, {}, {}, std::nullopt, in[2], state)));
    });
    checkSurvives(ResistanceState{0}, std::array{0.9F, 0.1F, tickSeconds}, 3,
                  [&](const auto& in, ResistanceState& state) {
                      resist(surface.a, {}, {}, {in[0], in[1], 0}, in[2], state);
                  });
    checkSurvives(HipState(), std::array{0.1F, 2.0F, tickSeconds}, 3, [](const auto& in, HipState& state) {
        CHECK(isFinite(stepHipMass({}, {in[0], 1, 0}, {0, 0, in[1]}, in[2], state)));
    });
}

TEST_CASE("an input that is not finite leaves a limb and a spring chain finite") {
    const Skeleton skeleton = chainSkeleton(std::vector<vec3>(3, forwardAxis));
    const LimbRig limb = makeLimbRig(skeleton, 0, 1, 2, upAxis);
    checkSurvives(WithPose<LimbState>(), std::array{1.0F, 0.5F, tickSeconds}, 3, [&](const auto& in, auto& both) {
        Pose pose = restPose(skeleton);
        solveLimb(skeleton, limb, {{in[0], 0, 2}, {0, in[1], 1}}, in[2], both.state, pose);
        both.pose = pose.local;
    });

    SpringChain chain(skeleton, 0, 2, 0.05F, {});
    chain.gravity = 9.81F;
    WithPose<std::array<Particle, 3>> start;
    placeParticles(chain, restPose(skeleton), start.state);
    const std::array inputs{-1.0F, 0.5F, 2.0F, 1.0F, -1.0F, 1.0F, 0.3F, tickSeconds};
    checkSurvives(start, inputs, 3, [&](const auto& in, auto& both) {
        const std::array obstacles{Capsule{{in[4], -0.2F, 2}, {in[5], -0.2F, 2}, in[6]}};
        const SpringSurroundings around{{0, in[0], 0}, {in[1], 0, 0}, {0, 0, in[2]}, {0, in[3], 0}, {}, obstacles};
        Pose pose = restPose(skeleton);
        stepSpringChain(skeleton, chain, {}, around, in[7], both.state, pose);
        both.pose = pose.local;
    });
}

TEST_CASE("an input that is not finite leaves a neck finite with either solver, and it goes on to its target") {
    const Skeleton skeleton = chainSkeleton(std::vector<vec3>(12, {0, 0, 0.3F}));
    const NeckRig rig = makeNeckRig(skeleton, 0, 10, noJoint, 11);
    const std::array inputs{1.0F, 0.3F, -1.0F, 1.0F, 0.3F, tickSeconds};
    for (const NeckSolver solver : {NeckSolver::Smooth, NeckSolver::Classic}) {
        const NeckParams params{solver, 40};
        Pose pose;
        const auto step = [&](const auto& in, WithPose<NeckState>& both) {
            const std::array obstacles{Capsule{{in[2], -0.4F, 1.5F}, {in[3], -0.4F, 1.5F}, in[4]}};
            pose = restPose(skeleton);
            solveNeck(skeleton, rig, {params, {}, {}}, {{in[0], 0.5F, 2.5F}, in[1], false, obstacles}, in[5],
                      both.state, pose);
            both.pose = pose.local;
        };
        checkSurvives(WithPose<NeckState>(), inputs, 15, step);

        WithPose<NeckState> both;
        step(std::array{NAN, NAN, NAN, NAN, NAN, NAN}, both);
        for (int tick = 0; tick < ticksPerSecond; ++tick)
            step(inputs, both);
        CHECK(glm::distance(rig.bitePoint(pose), vec3(1, 0.5F, 2.5F)) < 0.01F);
    }
}

TEST_CASE("an input that is not finite leaves a strike finite in every phase, and catches nothing") {
    StrikeState start{.goal = forwardAxis};
    beginStrike(vec3(NAN), start);
    std::vector<StrikePhase> phases;
    const std::array inputs{0.1F, 0.2F, 2.0F, 0.5F, 1.0F, 2.0F, tickSeconds};
    checkSurvives(start, inputs, 200, [&](const auto& in, StrikeState& state) {
        stepStrike({}, {{in[0], 0, 0}, {in[1], 0, 1}, {in[2], 0, 2}, {in[3], 0, 0}, {0, 0, in[4]}}, in[6], state);
        testBite({}, vec3(in[5], 0, 2) - state.goal, state);
        phases.push_back(state.phase);
    });
    for (const StrikePhase phase : {StrikePhase::Bite, StrikePhase::Recover, StrikePhase::Idle})
        CHECK(std::ranges::count(phases, phase) > 0);

    start.phase = StrikePhase::Reach;
    CHECK_FALSE(testBite({}, vec3(NAN), start));
    CHECK_FALSE(testBite({}, forwardAxis, start));
}

} // namespace sinew
