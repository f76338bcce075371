#include "fixtures/helpers.h"
#include "motion/contact/approach.h"
#include "runtime/chain_obstacles.h"

namespace sinew {
namespace {

std::vector<Capsule> bonesInWorld(const SandboxScene& scene, const SandboxWorld& world, int actor) {
    const NeckRig& rig = scene.actors[0].chains[0].rig;
    const Pose& pose = world.actors[actor].state.pose;
    const Transform& root = world.frame.actors[actor].root;
    std::vector<Capsule> bones;
    for (size_t bone = 0; bone + 1 < rig.joints.size(); ++bone)
        bones.push_back({root.point(pose.position(rig.joints[bone])), root.point(pose.position(rig.joints[bone + 1])),
                         std::ranges::min(rig.radii)});
    return bones;
}

} // namespace

TEST_CASE("of thousands of obstacles within its reach, a neck heeds the one that is by its head") {
    const Run run("creature", {"rivals.count=0"});
    const Actor& actor = run.scene.actors[0];
    const ChainPart& chain = actor.chains[0];
    const vec3 base = chain.base(actor.rest);
    const vec3 head = chain.rig.bitePoint(actor.rest);
    Random random{2};
    std::vector<Capsule> obstacles;
    while (obstacles.size() < 3000) {
        const vec3 centre = base - upAxis * 1.5F + random.direction() * 0.5F;
        obstacles.push_back({centre, centre, 0.05F});
    }
    const Capsule rock{head + 0.6F * leftAxis, head + 0.6F * leftAxis, 0.3F};
    obstacles.insert(obstacles.begin() + 1500, rock);
    const ChainObstacles near(actor, chain, {}, {}, actor.rest, {.velocity = 2.0F * forwardAxis}, {obstacles});
    const auto found = std::ranges::find(near.list(), rock.radius, &Capsule::radius);
    REQUIRE(found != near.list().end());
    CHECK(near.velocities()[found - near.list().begin()] == -2.0F * forwardAxis);
}

TEST_CASE("a creature that swims and turns into a post is stopped before its neck is") {
    for (const float turn : {0.0F, 1.0F, -1.0F}) {
        SandboxScene scene = *builtIn("creature");
        scene.params.rivals.count = 0;
        SandboxWorld world = makeWorld(scene, scene.params);
        const vec3 foot = world.frame.actors[0].root.point({0.3F * turn, -20, 8});
        const Capsule post{foot, foot + 40.0F * upAxis, 0.15F};
        scene.obstacles[0] = {post};
        float least = INFINITY;
        for (int tick = 0; tick < 6 * ticksPerSecond; ++tick) {
            step(scene, {vec2(0.5F), true, false, {tick > 200 ? turn : 0, 0, 1}}, {}, world);
            for (const Capsule& bone : bonesInWorld(scene, world, 0))
                least = std::min(least, approach(bone, post).gap);
        }
        CHECK(least > -0.01F);
        CHECK(least < 0.1F);
    }
}

TEST_CASE("two creatures that sweep their necks across each other do not pass through") {
    SandboxSpec spec = builtIn("creature")->spec;
    spec.props.clear();
    spec.hunt.prey.clear();
    spec.parameters["rivals.count"] = 1.0F;
    spec.parameters["rivals.temper"] = 0.0F;
    const auto scene = buildScene(spec, builtIn("creature")->models);
    const auto leastGap = [&](bool avoid) {
        Params params = scene->params;
        params.smooth.avoid = avoid;
        SandboxWorld world = makeWorld(*scene, params);
        const Transform& first = world.frame.actors[0].root;
        world.frame.actors[1].root = {first.translation + vec3(3.5F, 0, 2), noRotation};
        world.hunt.hunters[1].heading = -1;
        float least = INFINITY;
        for (int tick = 0; tick < 12 * ticksPerSecond; ++tick) {
            const float time = static_cast<float>(tick) * tickSeconds;
            step(*scene, {0.5F + 0.5F * vec2(std::sin(2.5F * time), 0.4F * std::sin(1.1F * time)), true}, {}, world);
            for (const Capsule& mine : bonesInWorld(*scene, world, 0))
                for (const Capsule& other : bonesInWorld(*scene, world, 1))
                    least = std::min(least, tick > ticksPerSecond ? approach(mine, other).gap : INFINITY);
        }
        return least;
    };
    CHECK(leastGap(false) < -0.2F);
    CHECK(leastGap(true) > -0.01F);
}

} // namespace sinew
