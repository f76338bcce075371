#include "fixtures/helpers.h"

namespace sinew {
namespace {

struct Limb {
    explicit Limb(vec3 bone)
        : skeleton(chainSkeleton({vec3(0), bone, bone})), rig(makeLimbRig(skeleton, 0, 1, 2, forwardAxis)) {}

    Pose reach(const LimbGoal& goal) {
        Pose pose = restPose(skeleton);
        solveLimb(skeleton, rig, goal, tickSeconds, state, pose);
        return pose;
    }

    Skeleton skeleton;
    LimbRig rig;
    LimbState state;
};

float largestKneeStep(float softness) {
    Limb leg({0, -0.45F, 0});
    float largest = 0;
    float last = 0;
    for (int millimetres = 800; millimetres <= 950; ++millimetres) {
        const Pose pose = leg.reach({{0, -0.001F * static_cast<float>(millimetres), 0}, forwardAxis, softness});
        const float knee = glm::degrees(angleBetween(pose.position(1), pose.position(2) - pose.position(1)));
        largest = std::max(largest, millimetres > 800 ? std::abs(knee - last) : 0);
        last = knee;
    }
    return largest;
}

} // namespace

TEST_CASE("a knee does not pop as the leg straightens") {
    CHECK(largestKneeStep(BodyParams().softness) < 0.5F);
    CHECK(largestKneeStep(0) > 5);
}

TEST_CASE("an elbow does not flip as the target crosses its pole") {
    Limb arm({0.3F, 0, 0});
    vec3 last = arm.reach({{-0.2F, 0.0001F, 0.4F}}).position(1);
    for (int millimetres = -199; millimetres <= 200; ++millimetres) {
        const vec3 target(0.001F * static_cast<float>(millimetres), 0.0001F, 0.4F);
        const Pose pose = arm.reach({target});
        CHECK(glm::distance(pose.position(1), last) < 0.02F);
        CHECK(glm::distance(pose.position(2), target) < 1e-5F);
        last = pose.position(1);
    }
}

TEST_CASE("a limb reaches seeded targets with its lengths kept and its elbow toward the pole") {
    Random random{3};
    for (int trial = 0; trial < 200; ++trial) {
        Limb limb(random.direction() * 0.3F);
        const LimbGoal goal{random.direction() * random.uniform(0.1F, 0.55F), random.direction()};
        const Pose pose = limb.reach(goal);
        CHECK(glm::distance(pose.position(2), goal.target) < 1e-4F);
        CHECK(glm::length(pose.position(1)) == doctest::Approx(0.3F));
        CHECK(glm::dot(across(pose.position(1), glm::normalize(goal.target)), goal.pole) > 0);
    }
}

TEST_CASE("a limb with a bone of no length is refused by name") {
    CHECK_MENTIONS(errorOf([] { Limb limb(vec3(0)); }), "\"joint0\" has no length");
}

} // namespace sinew
