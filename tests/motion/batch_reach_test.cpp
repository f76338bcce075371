#include "fixtures/helpers.h"
#include "motion/neck/smooth/batch_reach.h"
#include "motion/neck/smooth/lanes.h"

namespace sinew {
namespace {

void checkSameAsSingle(const NeckProblem& problem) {
    const Chain& chain = problem.chain;
    Random random{7};
    std::vector<vec3> targets{chain.base, vec3(NAN), vec3(3e38F), chain.base + chain.chord};
    while (targets.size() < 1003) {
        const vec3 direction = random.direction();
        targets.push_back(chain.base + direction * (random.uniform(0.1F, 1.25F) * chain.length));
    }
    Workers workers(3);
    for (const bool shared : {false, true}) {
        std::vector<ReachedPose> poses(targets.size());
        std::vector<quat> rotations(targets.size() * chain.count);
        if (shared)
            reachMany(problem, targets, {poses, rotations}, workers);
        else
            reachMany(problem, targets, {poses, rotations});
        int different = 0;
        for (size_t index = 0; index < targets.size(); ++index) {
            ChainPose single;
            const ReachResult result = reachSmoothly(problem, {targets[index]}, single);
            const ReachedPose& batched = poses[index];
            bool same = batched.result.hit == result.hit && batched.result.iterations == result.iterations &&
                        batched.stretch == single.stretch && batched.tip == single.joints[chain.count];
            for (int bone = 0; bone < chain.count; ++bone)
                same = same && rotations[index * chain.count + bone] == single.locals[bone];
            different += same ? 0 : 1;
        }
        CHECK_MESSAGE(different == 0, chain.count, " bones, shared: ", shared);
    }
}

} // namespace

TEST_CASE("the batch path gives exactly the single path's poses") {
    for (const int bones : {2, 7, 20, 64}) {
        const Chain chain = straightChain(bones, 0.25F);
        NeckProblem problem(chain, glm::radians(std::min(400.0F / static_cast<float>(bones), 90.0F)),
                            0.03F * chain.length);
        problem.maxStretch = bones == 20 ? 0 : 0.15F;
        checkSameAsSingle(problem);
    }
    const Run run("creature", {"smooth.head_stiffness=3"});
    const NeckRig& rig = run.scene.actors[0].chains[0].rig;
    const Chain arched = chainOf(rig, run.world.actors[0].state.pose);
    const NeckProblem problem = neckProblemOf(rig, arched, run.world.actors[0].params.chains[0].tuning(), {});
    checkSameAsSingle(problem);
}

TEST_CASE("each active lane takes the one solver's step") {
    const Chain chain = straightChain(7, 0.5F);
    const NeckProblem problem(chain, 0.5F, 0.1F);
    LanePoses lanes{};
    lanes.target = {Eight{} + 1.0F, Eight{0, 1, 0, 1, 0, 1, 0, 1}, Eight{} + 3.0F};
    bendLanes(problem, lanes);
    stepLanes(problem, lanes, LaneMask{0, -1}, true);

    ChainPose pose;
    bend(chain, pose);
    vec3 pull(0);
    stepTowardGoal(problem, {{1, 1, 3}}, {}, {}, pull, pose);
    CHECK(lanes.joints[chain.count].lane(1) == pose.joints[chain.count]);
    CHECK((lanes.miss[1] < lanes.miss[3]));
    CHECK(lanes.joints[chain.count].lane(3) == chain.chord);
}

TEST_CASE("workers do each job once, and pass on what one throws") {
    Workers workers(4);
    std::vector<int> done(1000);
    for (int round = 0; round < 50; ++round)
        workers.forEach(done.size(), [&](size_t index) { ++done[index]; });
    CHECK(std::ranges::count(done, 50) == 1000);
    CHECK_THROWS_AS(workers.forEach(100, [&](size_t index) { (void)done.at(index == 70 ? 5000 : 0); }),
                    std::out_of_range);
}

} // namespace sinew
