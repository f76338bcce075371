#include "fixtures/helpers.h"

namespace sinew {
namespace {

// Six limp bones of 0.12 m along +Z.
struct Rope {
    Rope() {
        chain.gravity = 9.81F;
        params.frequency = 0.6F;
        placeParticles(chain, pose, particles);
    }

    // Returns how far the particle that moved most did.
    float tick(const SpringSurroundings& around) {
        const auto before = particles;
        pose = restPose(skeleton);
        stepSpringChain(skeleton, chain, params, around, tickSeconds, particles, pose);
        float largest = 0;
        for (size_t index = 0; index < particles.size(); ++index)
            largest = std::max(largest, glm::distance(particles[index].position, before[index].position));
        return largest;
    }

    Skeleton skeleton = chainSkeleton(std::vector<vec3>(6, {0, 0, 0.12F}));
    Pose pose = restPose(skeleton);
    SpringChain chain{skeleton, 0, 5, 0.02F, {}};
    SpringParams params;
    std::array<Particle, 6> particles;
};

} // namespace

TEST_CASE("a spring chain comes to rest on a sphere or a capsule, outside it") {
    const vec3 centre(0, -0.36F, 0.45F);
    for (const Capsule& obstacle : {Capsule{centre, centre, 0.3F}, Capsule{centre - leftAxis, centre + leftAxis, 0.3F},
                                    Capsule{centre + 0.04F * leftAxis, centre + 0.04F * leftAxis, 0.3F}}) {
        Rope rope;
        if (obstacle.from.x > 0) // Off the top, a limp one would slide away.
            rope.params.frequency = SpringParams().frequency;
        float largestStep = 0;
        float clearance = 1;
        for (int tick = 0; tick < 10 * ticksPerSecond; ++tick) {
            const float step = rope.tick({.obstacles = std::array{obstacle}});
            largestStep = tick < 5 * ticksPerSecond ? 0 : std::max(largestStep, step);
            for (int joint = 0; joint < 6; ++joint)
                clearance = std::min(clearance, obstacle.distance(rope.pose.position(joint)));
        }
        CHECK(largestStep < 1e-5F);
        CHECK(clearance == doctest::Approx(0.02).epsilon(1e-3));
    }
}

TEST_CASE("a spring chain trails an actor that moves sideways, with its lengths kept") {
    Rope rope;
    rope.chain.gravity = 0;
    for (int tick = 0; tick < 240; ++tick)
        rope.tick({.velocity = {0.5F, 0, 0}});
    CHECK(rope.pose.position(5).x < -0.1F);
    CHECK(glm::distance(rope.pose.position(4), rope.pose.position(5)) == doctest::Approx(0.12));
}

} // namespace sinew
