#include "motion/body/finger_curl.h"

#include <doctest/doctest.h>

#include <random>

namespace sinew {
namespace {

constexpr float testArmLength = 0.56F;

struct HandPlan {
    int fingers = 4;
    bool thumb = true;
    bool metacarpals = false;
    bool tips = false;
    bool mirrored = false; // By a negative scale at the wrist.
    float unit = 1;        // Metres in one of the file's units.
};

// A right forearm along +Z with its thumb up, and every joint's own axes at random.
struct TestHand {
    TestHand(const HandPlan& plan, std::mt19937& random) : chance(random) {
        skeleton.toActor = Transform{.scale = vec3(plan.unit)}.matrix();
        const int wrist = add(add(noJoint, {0, 0, -0.26F}), vec3(0), plan.mirrored);
        add(wrist, {0.03F, 0, 0.09F}); // A socket for props.
        for (int finger = 0; finger < plan.fingers; ++finger) {
            const float y = 0.022F * (static_cast<float>(plan.fingers - 1) / 2 - static_cast<float>(finger));
            int joint = plan.metacarpals ? add(wrist, {0, y / 2, 0.025F}) : wrist;
            for (const float z : {0.09F, 0.13F, 0.162F})
                joint = add(joint, {0, y, z});
            if (plan.tips)
                add(joint, {0, y, 0.188F});
        }
        if (plan.thumb) {
            const int last =
                add(add(add(wrist, {0.006F, 0.018F, 0.022F}), {0.022F, 0.049F, 0.046F}), {0.035F, 0.067F, 0.067F});
            if (plan.tips) // An exporter's end bone may reach beyond the fingers.
                add(add(last, {0.045F, 0.08F, 0.086F}), {0.06F, 0.1F, 0.2F});
        }
        pose = restPose(skeleton);
        rig = findHandRig(skeleton, Facing(pose, wrist), 1, testArmLength);
    }

    int add(int parent, vec3 position, bool mirrored = false) {
        std::normal_distribution<float> normal;
        const mat4 outer = parent == noJoint ? skeleton.toActor : restPose(skeleton).inActor[parent];
        const vec4 turn = glm::normalize(vec4{normal(chance), normal(chance), normal(chance), normal(chance)});
        skeleton.joints.push_back(
            {"",
             parent,
             {glm::inverse(outer) * vec4(position, 1), quat(turn.w, vec3(turn)), vec3(mirrored ? -1 : 1, 1, 1)}});
        return skeleton.size() - 1;
    }

    std::mt19937& chance;
    Skeleton skeleton;
    Pose pose;
    HandRig rig;
};

float gapBetween(const Capsule& bone, const Capsule& solid) {
    return solid.distance(glm::mix(bone.from, bone.to, nearestShare(bone.from, bone.to, solid))) - bone.radius;
}

} // namespace

TEST_CASE("fingers are found, and make a fist, whatever their count, units and axes") {
    std::mt19937 random(1);
    for (int trial = 0; trial < 80; ++trial) {
        const HandPlan plan{1 + trial % 5,     random() % 4 != 0, random() % 2 == 0,
                            random() % 2 == 0, random() % 2 == 0, trial % 3 == 0 ? 0.01F : 1};
        CAPTURE(trial);
        TestHand hand(plan, random);
        REQUIRE(std::ssize(hand.rig.fingers) == plan.fingers + plan.thumb);
        CHECK(glm::distance(hand.rig.palm.knuckles, vec3(0, 0, 0.09F)) < 1e-4F);
        CHECK(hand.rig.palm.normal().x > 0.999F);

        const vec4 fist(1, 1, 1, 0.5F);
        for (const Finger& finger : hand.rig.fingers)
            poseFinger(finger, fist, 1, hand.pose);
        refresh(hand.skeleton, hand.pose);
        for (const Finger& finger : hand.rig.fingers) {
            REQUIRE(finger.phalanges.size() == 3);
            const std::array flesh = fingerFlesh(finger, 0, fist);
            for (size_t index = 0; index < flesh.size(); ++index) // The skeleton goes where the solver thinks it does.
                CHECK(glm::distance(hand.pose.position(finger.phalanges[index].joint), flesh[index].from) < 1e-4F);
            CHECK(flesh.back().to.x > 0.005F);
            CHECK(flesh.back().to.z < 0.09F);
        }
    }
}

TEST_CASE("a wrist with nothing below it but a socket has no fingers, and still has a palm") {
    std::mt19937 random(2);
    TestHand hand({0, false}, random);
    CHECK(hand.rig.fingers.empty());
    CHECK(glm::distance(hand.rig.palm.seat(0.02F), vec3(0.033F, 0, 0.09F)) < 0.01F);

    const int second = hand.add(hand.add(1, {0, 0, 0.07F}), {0.06F, 0, 0.16F}); // A palm, and a socket in front of it.
    CHECK(second == hand.skeleton.size() - 1);
    CHECK(findHandRig(hand.skeleton, Facing(restPose(hand.skeleton), 1), 1, testArmLength).fingers.empty());
}

TEST_CASE("fingers close on a bar or a ball until they touch, and not into it") {
    std::mt19937 random(3);
    std::uniform_real_distribution<float> share(0, 1);
    const TestHand hand({}, random);
    const Palm& palm = hand.rig.palm;
    for (int trial = 0; trial < 200; ++trial) {
        const bool isBar = trial % 2 == 0;
        const float radius = isBar ? glm::mix(0.01F, 0.024F, share(random)) : glm::mix(0.035F, 0.06F, share(random));
        const vec3 half = isBar ? vec3(0, 0.1F, 0.008F * share(random)) : vec3(0);
        const Capsule solid{palm.seat(radius) - half, palm.seat(radius) + half, radius};
        for (const Finger& finger : std::span(hand.rig.fingers).first(4)) {
            INFO("trial ", trial, ", radius ", radius);
            const vec4 curls = closeFinger(finger, palm.fingerRadius, {&solid, 1}, 1);
            const std::array flesh = fingerFlesh(finger, palm.fingerRadius, curls);
            for (const Capsule& bone : flesh)
                CHECK(gapBetween(bone, solid) >= 0);
            CHECK((gapBetween(flesh.back(), solid) < 0.001F || curls.z == 1));
            CHECK(curls.x + curls.y + curls.z > 0.6F);
        }
    }
}

TEST_CASE("a thumb swings round a long bar, and then closes") {
    std::mt19937 random(4);
    const TestHand hand({}, random);
    const Palm& palm = hand.rig.palm;
    const Capsule bar{palm.seat(0.016F) - 0.3F * upAxis, palm.seat(0.016F) + 0.3F * upAxis, 0.016F};
    const vec4 curls = closeFinger(hand.rig.fingers.back(), palm.fingerRadius, {&bar, 1}, 1);
    CHECK(curls.w > 0);
    CHECK(curls.y > 0.8F);
    for (const Capsule& bone : fingerFlesh(hand.rig.fingers.back(), palm.fingerRadius, curls))
        CHECK(gapBetween(bone, bar) >= 0);
}

} // namespace sinew
