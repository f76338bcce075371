#include "fixtures/body_goals.h"
#include "fixtures/helpers.h"
#include "fixtures/hydra.h"
#include "scene/joint_reference.h"

namespace sinew {
namespace {

using NamedGoals = std::vector<std::pair<std::string, Goal>>;

struct WholeBody {
    explicit WholeBody(float size = 1, float wholeBody = 1) : skeleton(skeletonOf(size)) {
        params.trunks[0].body.wholeBody = wholeBody;
    }

    static Skeleton skeletonOf(float size) {
        RigPlan plan = personPlan();
        const auto rightArm =
            plan.begin() + nodeIn(plan, "RightShoulder"); // It goes before the legs, for depth-first order.
        std::rotate(plan.begin() + nodeIn(plan, "LeftUpLeg"), rightArm, plan.begin() + nodeIn(plan, "RightUpLeg"));
        for (JointPlan& joint : plan)
            joint.position *= size;
        return skeletonOfPlan(plan);
    }

    [[nodiscard]] BodyRig makeRig() const {
        const auto joint = [&](const std::string& name) { return findJoint(skeleton, name); };
        const auto arm = [&](const std::string& side) {
            return LimbJoints{joint(side + "Arm"), joint(side + "ForeArm"), joint(side + "Hand")};
        };
        const auto leg = [&](const std::string& side) {
            return LimbJoints{joint(side + "UpLeg"), joint(side + "Leg"), joint(side + "Foot")};
        };
        return makeBodyRig(skeleton,
                           {joint("Hips"), joint("Head"), {arm("Left"), arm("Right")}, {leg("Left"), leg("Right")}});
    }

    static Tuning weightless() {
        Tuning tuning;
        tuning.hip.influence = 0;
        return tuning;
    }

    // Returns the largest distance of an effector from its goal.
    float tick(const NamedGoals& goals) {
        std::array<EffectorInput, 4> inputs;
        for (size_t index = 0; index < goals.size(); ++index)
            inputs[index] = {.effector = def.findEffector(goals[index].first), .goal = goals[index].second};
        stepActor(def, params, {.effectors = inputs}, {}, state);
        float error = 0;
        for (const EffectorInput& input : std::span(inputs).first(goals.size()))
            error = std::max(error, glm::distance(state.effectors[input.effector].position, input.goal->position));
        return error;
    }

    [[nodiscard]] float footSlide() const {
        const auto slide = [&](int foot) { return glm::distance(state.pose.position(foot), def.rest.position(foot)); };
        return std::max(slide(rig.legs[0].end), slide(rig.legs[1].end));
    }

    // The largest move of the hips, the head or a shoulder since `before`.
    [[nodiscard]] float trunkStep(const Pose& before) const {
        float step = 0;
        for (const int joint : {rig.hips(), rig.head.joint, rig.arms[0].upper, rig.arms[1].upper})
            step = std::max(step, glm::distance(state.pose.position(joint), before.position(joint)));
        return step;
    }

    // Both hands and the head, each sent up to `stray` metres from where one pose has them.
    [[nodiscard]] NamedGoals draw(Random& random, float stray = 0) const {
        const BodyGoals drawn = randomBodyGoals(skeleton, rig, random);
        NamedGoals goals{{"left_hand", {drawn.hands[0]}}, {"right_hand", {drawn.hands[1]}}, {"head", {drawn.head}}};
        for (auto& goal : goals)
            goal.second.position += random.direction() * stray;
        return goals;
    }

    Skeleton skeleton;
    BodyRig rig = makeRig();
    ActorDef def = bodyDef(skeleton, rig);
    ActorParams params = makeActorParams(def, weightless());
    ActorState state = makeActorState(def);
};

} // namespace

TEST_CASE("goals that one pose meets are all met, on planted feet and at any size") {
    for (const float size : {1.0F, 0.4F}) {
        WholeBody body(size);
        WholeBody averaging(size, 0);
        Random random{7};
        float worst = 0;
        float worstWithHips = 0;
        float worstAveraged = 0;
        float worstOfFour = 0;
        float slide = 0;
        for (int trial = 0; trial < 200; ++trial) {
            const BodyGoals drawn = randomBodyGoals(body.skeleton, body.rig, random);
            NamedGoals goals{{"left_hand", {drawn.hands[0]}}, {"right_hand", {drawn.hands[1]}}};
            worst = std::max(worst, body.tick(goals));
            worstAveraged = std::max(worstAveraged, averaging.tick(goals));
            goals.push_back({"head", {drawn.head}});
            worst = std::max(worst, body.tick(goals));
            slide = std::max(slide, body.footSlide());
            goals.back() = {"hips", {drawn.hips}};
            worstWithHips = std::max(worstWithHips, body.tick(goals));
            goals.push_back({"head", {drawn.head}});
            worstOfFour = std::max(worstOfFour, body.tick(goals));
            slide = std::max(slide, body.footSlide());
        }
        CHECK(worst < 0.002F * size);
        CHECK(worstWithHips < 0.002F * size);
        CHECK(worstOfFour < 0.025F * size); // Hips and head fix the spine's span, which its curl changes only a little.
        CHECK(worstAveraged > 0.02F * size);
        CHECK(slide < 1e-4F);
    }
}

TEST_CASE("one goal gives the same bits whatever body.whole_body is") {
    WholeBody refining;
    WholeBody averaging(1, 0);
    Random random{3};
    for (int trial = 0; trial < 60; ++trial) {
        NamedGoals goal{refining.draw(random, 0.5F)[trial % 3]};
        goal[0].second.weight = trial % 2 == 0 ? 1 : random.uniform();
        refining.tick(goal);
        averaging.tick(goal);
        CHECK(refining.state.pose.inActor == averaging.state.pose.inActor);
    }
}

TEST_CASE("goals that cannot all be met give a still compromise on planted feet, with no allocation") {
    Random random{11};
    for (const float stray : {0.6F, 1.0F, 3.0F, 1000.0F}) {
        CAPTURE(stray);
        WholeBody body;
        body.params = makeActorParams(body.def);
        const NamedGoals goals = body.draw(random, stray);
        const size_t allocations = allocationCount();
        for (int tick = 0; tick < 10 * ticksPerSecond; ++tick)
            body.tick(goals);
        CHECK(allocationCount() == allocations);
        const Pose settled = body.state.pose;
        CHECK(body.tick(goals) > 0.05F);
        CHECK(body.trunkStep(settled) == 0);
        CHECK(body.footSlide() < 0.002F);
    }
}

TEST_CASE("hands that are pulled apart share the shortfall by their weights") {
    const auto leanWith = [](float leftWeight) {
        WholeBody body;
        body.tick({{"left_hand", {{1, 1.3F, 0.1F}, leftWeight}}, {"right_hand", {{-1, 1.3F, 0.1F}}}});
        return body.state.pose.position(body.rig.chest.joint).x;
    };
    CHECK(std::abs(leanWith(1)) < 0.001F);
    CHECK(leanWith(0.6F) < -0.02F);
    CHECK(leanWith(0.2F) < leanWith(0.6F) - 0.02F);
}

TEST_CASE("the trunk moves without a jump as goals glide in and out of reach, and as their weights fade") {
    constexpr int ticks = 400;
    Random random{5};
    for (int trial = 0; trial < 12; ++trial) {
        CAPTURE(trial);
        WholeBody body;
        const NamedGoals from = body.draw(random);
        const NamedGoals to = body.draw(random, 0.5F);
        float largest = 0;
        for (int tick = 0; tick <= ticks; ++tick) {
            const float time = static_cast<float>(tick) / ticks;
            NamedGoals goals = from;
            for (size_t index = 0; index < goals.size(); ++index)
                goals[index].second = {glm::mix(from[index].second.position, to[index].second.position, time),
                                       (trial >> index) % 2 == 0 ? 1 : square(std::sin(pi * time))};
            const Pose before = body.state.pose;
            body.tick(goals);
            largest = tick == 0 ? 0 : std::max(largest, body.trunkStep(before));
        }
        CHECK(largest < 0.01F);
    }
}

TEST_CASE("the chest turns toward what the neck cannot face, and unwinds as it passes behind") {
    WholeBody body;
    float largestTurn = 0;
    float largestStep = 0;
    for (int degrees = 0; degrees <= 360; ++degrees) {
        const float bearing = glm::radians(static_cast<float>(degrees));
        const Pose before = body.state.pose;
        body.tick({{"gaze", {{2 * std::sin(bearing), 1.6F, 2 * std::cos(bearing)}}}});
        const float turn = std::asin(body.rig.chest.forward(body.state.pose).x);
        if (degrees < 35)
            CHECK(std::abs(turn) < 1e-4F);
        largestTurn = std::max(largestTurn, turn);
        for (const LimbRig& arm : body.rig.arms)
            if (degrees > 0)
                largestStep = std::max(largestStep,
                                       glm::distance(before.position(arm.upper), body.state.pose.position(arm.upper)));
    }
    CHECK(largestTurn > 0.6F);
    CHECK(largestStep < 0.006F);
}

} // namespace sinew
