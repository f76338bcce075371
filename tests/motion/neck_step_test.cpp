// Holds the smooth solver to the derivation in neck_step.cpp and neck_sweep.cpp, by arithmetic that shares none of
// theirs.
#include "fixtures/helpers.h"
#include "motion/neck/smooth/neck_sweep.h"
#include "motion/neck/smooth/smooth_reach.h"

namespace sinew {
namespace {

// How `measure` of the pose changes with one joint's pitch and yaw, by central differences.
vec2 gradientAt(const Chain& chain, const ChainPose& pose, int bone, const auto& measure) {
    constexpr float delta = 0.01F;
    vec2 gradient(0);
    for (const int axis : {0, 1}) {
        for (const float sign : {-1.0F, 1.0F}) {
            ChainPose moved = pose;
            moved.swings[bone][axis] += sign * delta;
            bend(chain, moved);
            gradient[axis] += sign * measure(moved) / (2 * delta);
        }
    }
    return gradient;
}

// Steps from the solve from rest until nothing moves, and returns the force on the tip.
vec3 stepUntilStill(const NeckProblem& problem, const NeckGoal& goal, const StepSettings& settings, ChainPose& pose) {
    reachSmoothly(problem, goal, pose);
    vec3 tipForce(0);
    for (int step = 0; step < 300; ++step)
        stepTowardGoal(problem, goal, settings, {}, tipForce, pose);
    return tipForce;
}

} // namespace

TEST_CASE("where the smooth solver settles, each joint bends by the moment on it over its stiffness") {
    const Chain chain = straightChain(20, 0.25F);
    NeckProblem problem(chain, pi, 0);
    for (int bone = 0; bone < chain.count; ++bone)
        problem.stiffness[bone] = 1.5F - 0.05F * static_cast<float>(bone);
    const NeckGoal goal{{2, 1.5F, 3.5F}, forwardAxis, 3};
    for (const float relax : {1.0F, 0.3F}) {
        ChainPose pose;
        const vec3 tipForce = stepUntilStill(problem, goal, {.relax = relax}, pose);
        CHECK(glm::distance(pose.joints[chain.count], goal.target) < 1e-4F);
        const auto work = [&](const ChainPose& moved) {
            return glm::dot(tipForce, moved.joints[chain.count]) / chain.length +
                   goal.facingWeight * glm::dot(moved.directions[chain.count - 1], goal.facing);
        };
        for (int bone = 0; bone < chain.count; ++bone) {
            const vec2 moment = gradientAt(chain, pose, bone, work);
            CHECK(glm::distance(20 * problem.stiffness[bone] * pose.swings[bone], moment) <
                  0.01F * glm::length(moment) + 0.002F);
        }
    }
}

TEST_CASE("a target out of reach is pulled at with the maximum force, and stretch holds the tension at its cost") {
    const Chain chain = straightChain(20, 0.25F);
    NeckProblem problem(chain, pi, 0);
    const StepSettings settings{.strongestPull = 900, .stretchPull = 300};
    const NeckGoal goal{{1, 2, 5}};
    ChainPose pose;
    CHECK(glm::length(stepUntilStill(problem, goal, settings, pose)) == doctest::Approx(900).epsilon(0.01));

    problem.maxStretch = 0.5F;
    const vec3 tipForce = stepUntilStill(problem, goal, settings, pose);
    CHECK(glm::distance(pose.joints[chain.count], goal.target) < 1e-3F);
    CHECK(glm::dot(tipForce, goal.target) / (chain.length * (1 + pose.stretch)) == doctest::Approx(300).epsilon(0.01));
}

TEST_CASE("the sweep's step satisfies the optimality conditions, under tension and against a contact") {
    const Chain chain = straightChain(10, 0.5F);
    const NeckProblem problem(chain, pi, 0);
    ChainPose pose;
    for (int bone = 0; bone < chain.count; ++bone)
        pose.swings[bone] = {0.1F - 0.02F * static_cast<float>(bone), 0.05F};
    bend(chain, pose);
    const vec3 lastTipForce(10, 5, 80);
    const ChainJacobian jacobian(problem, {}, {.relax = 0.5F}, true, lastTipForce, pose);
    Contacts contacts;
    contacts.add({0, 4, pose.joints[5], upAxis, 0});
    const Constraints constraints{4, {0.02F, -0.03F, -0.01F, 0.02F}, {}, minTipCompliance, INFINITY, 0, 0};
    PerBone<vec2> swings{};
    const ConstraintForces forces = sweepChain(problem, pose, jacobian, contacts, constraints, lastTipForce, swings);
    REQUIRE(forces.force[tipRows] > 1);

    PerBone<vec2> turns{};
    for (int bone = 0; bone < chain.count; ++bone)
        turns[bone] = (bone > 0 ? turns[bone - 1] : vec2(0)) + swings[bone] - pose.swings[bone];
    const float tension = (glm::length(lastTipForce) - ignoredTension) / 10;
    vec4 moved(0);
    vec2 tensionMoment(0);
    for (int bone = chain.count - 1; bone >= 0; --bone) {
        const vec2 change = swings[bone] - pose.swings[bone];
        tensionMoment += tension * turns[bone];
        vec2 moment(0);
        for (int row = 0; row < 4; ++row) {
            const vec2 derivative = gradientAt(chain, pose, bone, [&](const ChainPose& other) {
                return (row < tipRows ? other.joints[chain.count][row] : other.joints[5].y) / chain.length;
            });
            moment += derivative * forces.force[row];
            moved[row] += glm::dot(derivative, change);
        }
        // H dq - J' L = -g, with n = 10 and r = 0.5.
        CHECK(glm::length(10 / 0.5F * change + tensionMoment - moment + 10.0F * pose.swings[bone]) < 0.05F);
    }
    for (int row = 0; row < 4; ++row)
        CHECK(std::abs(moved[row] - constraints.move[row]) < 1e-3F);
}

} // namespace sinew
