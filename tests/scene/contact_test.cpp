#include "fixtures/people.h"
#include "motion/contact/approach.h"

#include <utility>

namespace sinew {
namespace {

constexpr float pushStart = 0.15F; // Metres ahead of Ann, at u = 0.
constexpr float pushEnd = 1.15F;

// Ann's hand goes through the place of Bo's chest.
std::vector<Person> pushingPair(Random& random) {
    const vec3 aim{random.uniform(-0.06F, 0.06F), random.uniform(1.1F, 1.35F), 0};
    return {{"ann", vec3(0), 0, aim + pushStart * forwardAxis, aim + pushEnd * forwardAxis},
            {"bo", {0, 0, random.uniform(0.68F, 0.78F)}, 180 + random.uniform(-25, 25)}};
}

// How deep Ann's right hand is in any of the capsules of an actor's trunk and head.
float handDepthIn(const People& people, const std::string& name) {
    const auto placed = [&](int actor, const FleshCapsule& flesh) {
        return placedCollider(flesh.collider, people.world.actors[actor].state.pose,
                              people.world.frame.actors[actor].root);
    };
    const int ann = findActor(people.scene->spec, "ann");
    const int other = findActor(people.scene->spec, name);
    const Actor& toucher = people.scene->actors[ann];
    const auto hand = std::ranges::find(toucher.flesh, findJoint(toucher.skeleton, "hand_r"),
                                        [](const FleshCapsule& flesh) { return flesh.collider.joint; });
    float depth = -INFINITY;
    for (const FleshCapsule& flesh : people.scene->actors[other].flesh)
        if (!flesh.light)
            depth = std::max(depth, -approach(placed(ann, *hand), placed(other, flesh)).gap);
    return depth;
}

// Of the springs by which a trunk gives way, for a unit of mass.
float trunkEnergy(const ActorState& state) {
    const float frequency = 2 * pi * ContactParams().frequency;
    float energy = 0;
    for (const Spring<vec3>& spring : {state.contact.hips, state.contact.turn})
        energy += square(glm::length(spring.velocity)) + square(frequency * glm::length(spring.position));
    return energy / 2;
}

} // namespace

TEST_CASE("a punch at 10 m/s never passes through, and what it hits is never faster than it") {
    constexpr float speed = 10;
    Random random{11};
    for (int trial = 0; trial < 8; ++trial) {
        People people(specOf(pushingPair(random)), {{"control.smoothing", 0.0F}});
        people.hold(0, 1.5F);
        const vec3 chestAtEase = people.joint("bo", "spine_03");
        float fastestHand = 0;
        float furthest = 0;
        int blows = 0;
        for (int tick = 1; tick <= ticksPerSecond; ++tick) {
            const vec3 hand = people.joint("ann", "hand_r");
            const vec3 chest = people.joint("bo", "spine_03");
            people.tick(std::min(1.0F, speed * tickSeconds * static_cast<float>(tick) / (pushEnd - pushStart)));
            fastestHand = std::max(fastestHand, glm::distance(hand, people.joint("ann", "hand_r")) / tickSeconds);
            furthest = std::max(furthest, glm::distance(chestAtEase, people.joint("bo", "spine_03")));
            blows += people.world.frame.actors[0].saw(EventKind::Touch) ? 1 : 0;
            REQUIRE(handDepthIn(people, "bo") < 0.035F);
            REQUIRE(people.joint("ann", "hand_r").z < people.joint("bo", "spine_02").z);
            REQUIRE(glm::distance(chest, people.joint("bo", "spine_03")) / tickSeconds < speed / 2);
        }
        CHECK(fastestHand > 0.95F * speed);
        CHECK(blows >= 1);
        CHECK(furthest > 0.05F);
    }
}

TEST_CASE("a press comes to rest, and afterwards the energy only falls until the body is back where it was") {
    Random random{5};
    for (int trial = 0; trial < 8; ++trial) {
        INFO("trial ", trial);
        People people(specOf(pushingPair(random)),
                      {{"contact.strength", random.uniform(0.5F, 3)}, {"contact.friction", random.uniform(0.3F, 2)}});
        people.hold(0, 2);
        const vec3 chestAtEase = people.joint("bo", "spine_03");
        const float depth = random.uniform(0.55F, 0.7F);
        people.hold(depth, 3);
        CHECK(people.unrest(depth) < 2e-5F);
        CHECK(glm::distance(chestAtEase, people.joint("bo", "spine_03")) > 0.015F);

        people.hold(0, 0.45F);
        float energy = trunkEnergy(people.state("bo"));
        CHECK(energy > 0);
        for (int tick = 0; tick < 3 * ticksPerSecond; ++tick) {
            people.tick(0);
            const float before = std::exchange(energy, trunkEnergy(people.state("bo")));
            REQUIRE(energy <= before);
        }
        CHECK(energy == 0);
        CHECK(glm::distance(chestAtEase, people.joint("bo", "spine_03")) < 1e-5F);
    }
}

TEST_CASE("a press that lies on more than three parts does not shake the body") {
    // Here the hand lies on several parts about equally, so they would take turns among the three touches.
    Random random{9};
    for (int trial = 0; trial < 4; ++trial) {
        INFO("trial ", trial);
        const float scatter = trial == 0 ? 0 : 0.002F;
        const vec3 aim{-0.0076F + scatter * random.uniform(-1, 1), 1.2245F + scatter * random.uniform(-1, 1), 0};
        SandboxSpec spec = specOf({{"ann", vec3(0), 0, aim + 0.25F * forwardAxis, aim + 0.8F * forwardAxis},
                                   {"bo", {0, 0, 0.75F}, 180, {-0.3F, 0.9F, 0}}});
        for (ActorSpec& actor : spec.actors)
            actor.stand.emplace(); // Upright, with the arms hanging.
        People people(std::move(spec), {{"body.whole_body", 0.0F}});
        people.hold(0, 2);
        for (int tick = 1; tick <= ticksPerSecond; ++tick)
            people.tick(static_cast<float>(tick) * tickSeconds);
        people.hold(1, 3);
        CHECK(people.unrest(1) < 2e-5F);
    }
}

TEST_CASE("two who press on each other with still goals come to rest") {
    Random random{23};
    for (int trial = 0; trial < 12; ++trial) {
        INFO("trial ", trial);
        const auto goal = [&] {
            return vec3(random.uniform(-0.25F, 0.15F), random.uniform(1, 1.6F), random.uniform(0.45F, 0.75F));
        };
        const vec3 hers = goal();
        People people(
            specOf({{"ann", vec3(0), 0, hers},
                    {"bo", {0, 0, random.uniform(0.6F, 0.9F)}, 180, trial % 2 == 0 ? goal() : hers * vec3(-1, 1, 1)}}));
        people.hold(0, 6);
        CHECK(people.unrest(0) < 1e-4F);
    }
}

TEST_CASE("the order of the actors makes no difference to contact") {
    Random random{2};
    for (int trial = 0; trial < 3; ++trial) {
        std::vector<Person> cast = pushingPair(random);
        cast[1].near = {-0.1F, 1.3F, 0.7F};
        cast.push_back({"cy", {0.7F, 0, 0.7F}, -90, {0, 1.25F, 0.65F}});
        People first(specOf(cast));
        std::ranges::reverse(cast);
        People second(specOf(cast));
        float moved = 0;
        for (int tick = 0; tick < 3 * ticksPerSecond; ++tick) {
            const float u = 0.4F + 0.3F * std::sin(0.08F * static_cast<float>(tick));
            first.tick(u);
            second.tick(u);
            moved = std::max(moved, glm::length(first.state("bo").contact.turn.position));
            for (const char* actor : {"ann", "bo", "cy"})
                for (const char* joint : {"head", "hand_r"})
                    REQUIRE(glm::distance(first.joint(actor, joint), second.joint(actor, joint)) < 1e-4F);
        }
        CHECK(moved > 0.03F);
    }
}

TEST_CASE("a hand stays out of its own body, unless that is turned off") {
    for (const bool self : {true, false}) {
        People people(specOf({{"ann", vec3(0), 0, {0, 1.2F, 0.45F}, vec3(0, 1.2F, -0.05F)}}), {{"contact.self", self}});
        people.hold(0, 2);
        people.hold(0.9F, 3);
        CHECK((handDepthIn(people, "ann") < 0.01F) == self);
        CHECK(people.unrest(0.9F) < 1e-4F);
    }
}

TEST_CASE("a hand stops at a fixed prop, and a blow swings a hanging one") {
    SandboxSpec spec = specOf({{"ann", vec3(0), 0, {-0.1F, 1.3F, 0.15F}, vec3(-0.1F, 1.3F, 0.7F)}});
    PropSpec& bag = spec.stances[0].props.emplace_back();
    bag.model = spec.actors[0].model;
    bag.position = {-0.1F, 2.2F, 0.75F};
    bag.colliders = {{"", {0, -0.7F, 0}, vec3(0, -1.1F, 0), 0.15F}};
    People fixed(spec);
    fixed.hold(0, 1);
    fixed.hold(1, 1);
    CHECK(fixed.joint("ann", "hand_r").z < 0.6F);

    bag.swing = SwingSpec{vec3(0)};
    People swinging(spec);
    swinging.hold(0, 6);
    swinging.hold(1, 0.15F);
    swinging.hold(0, 0.3F);
    CHECK((swinging.world.pendulum.swing * -upAxis).z > 0.1F);
}

TEST_CASE("actors that begin inside each other ease apart and stop") {
    for (const Person& bo : {Person{"bo"}, Person{"bo", vec3(0), 180}, Person{"bo", {0.1F, 0, 0.05F}, 70}}) {
        People people(specOf({{"ann"}, bo}));
        for (int tick = 0; tick < 5 * ticksPerSecond; ++tick) {
            const vec3 before = people.world.frame.actors[0].root.translation;
            people.tick(0);
            REQUIRE(glm::distance(before, people.world.frame.actors[0].root.translation) / tickSeconds < 1);
        }
        CHECK(glm::distance(people.joint("ann", "spine_02"), people.joint("bo", "spine_02")) > 0.18F);
        CHECK(people.unrest(0) < 1e-4F);
    }
}

TEST_CASE("a take that begins in the middle of a touch replays to the bit, and its ticks allocate nothing") {
    Random random{9};
    People people(specOf(pushingPair(random)));
    people.hold(0, 1);
    const size_t allocations = allocationCount();
    people.hold(0.7F, 0.3F);
    CHECK(allocationCount() == allocations);
    REQUIRE(people.state("bo").contact.turn.position != vec3(0));
    CHECK(people.replaysExactly(300, wandering));
}

TEST_CASE("fitted flesh weighs what a person does, and a scene may state its own") {
    SandboxSpec spec = specOf({{"ann"}});
    const Actor fitted = People(spec).scene->actors[0];
    CHECK(fitted.mass > 50);
    CHECK(fitted.mass < 150);
    for (const char* joint : {"hips", "spine_03", "head", "hand_l", "foot_r"}) {
        const vec3 point = fitted.rest.position(findJoint(fitted.skeleton, joint));
        CHECK(std::ranges::any_of(fitted.flesh, [&](const FleshCapsule& flesh) {
            return flesh.collider.in(fitted.rest).distance(point) < 0.02F;
        }));
    }
    spec.actors[0].flesh = {{"head", {0, 1.6F, 0}, {}, 0.2F}};
    CHECK(People(spec).scene->actors[0].flesh.size() == 1);
    spec.actors[0].flesh[0].joint = "haed";
    CHECK_MENTIONS(errorOf([&] { People{spec}; }), "actors[0].flesh[0].joint");
}

} // namespace sinew
