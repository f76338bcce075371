#include "fixtures/helpers.h"
#include "formats/scene/json_fields.h"
#include "formats/take/take_file.h"
#include "formats/take/take_start.h"
#include "scene/joint_reference.h"
#include "scene/props/grips.h"
#include "scene/props/seat.h"
#include "take/resimulation.h"

#include <random>

namespace sinew {
namespace {

// Hands go by actor, the left first.
constexpr int annsLeft = 0;
constexpr int annsRight = 1;
constexpr int bosRight = 3;

const vec2 heldOut(0.9F, 0.4F);
const vec2 heldBack(0.05F, 0.4F);

// A run that watches the first loose prop of its stance.
struct PropRun : Run {
    using Run::Run;

    [[nodiscard]] int prop() const {
        int index = 0;
        while (!scene.props[scene.handling.props[index].prop].isIn(world.frame.selected.stance))
            ++index;
        return index;
    }
    [[nodiscard]] const LoosePropState& state() const { return world.handling.props[prop()]; }
    [[nodiscard]] vec3 place() const { return state().body.place.translation; }

    // Metres from a hand to its seat on the prop.
    [[nodiscard]] float seatError(int hand) const {
        return glm::distance(placeOf(scene.handling.hands[hand].wrist, world).translation,
                             composed(state().body.place, world.handling.grips[hand].seat).translation);
    }

    void watch(const TickInput& input) {
        const Transform before = placeOf(scene.handling.hands[annsRight].wrist, world);
        const vec3 propBefore = place();
        tick(input);
        const Transform after = placeOf(scene.handling.hands[annsRight].wrist, world);
        largestStep = std::max({largestStep, glm::distance(before.translation, after.translation),
                                state().leader != noHand ? glm::distance(propBefore, place()) : 0});
        largestTurn =
            std::max(largestTurn, glm::length(toRotationVector(after.rotation * glm::conjugate(before.rotation))));
        for (const ActorFrame& actor : world.frame.actors) {
            grips += actor.saw(EventKind::Grip) ? 1 : 0;
            releases += actor.saw(EventKind::Release) ? 1 : 0;
        }
    }

    void press(vec2 pointer, float seconds) {
        hold(pointer, 0.6F);
        for (long count = 0; count < std::lround(seconds * ticksPerSecond); ++count)
            watch({.pointer = pointer, .steering = true, .grip = count == 0});
    }

    float largestStep = 0; // Metres in a tick.
    float largestTurn = 0; // Radians in a tick.
    int grips = 0;
    int releases = 0;
};

std::string refusalOf(const std::function<void(PropSpec&)>& spoil) {
    const SandboxScene& scene = *builtIn("pair");
    SandboxSpec spec = scene.spec;
    spoil(std::ranges::find(spec.stances, "sawing", &StanceSpec::name)->props.back());
    return errorOf([&] { buildScene(spec, scene.models); });
}

} // namespace

TEST_CASE("the button picks up, hands over, takes back and drops, with nothing popping") {
    PropRun run("pair", {"stance=passing"});
    run.press(heldOut, 1.1F);
    CHECK(run.state().leader == annsRight);
    run.press(heldOut, 1.1F);
    CHECK(run.state().leader == bosRight);
    CHECK(!run.world.handling.grips[annsRight].holds);
    for (int attempt = 0; attempt < 8 && run.state().leader != annsRight; ++attempt)
        run.press(heldOut, 1.1F); // His hand is on autopilot, and not always within her reach.
    CHECK(run.state().leader == annsRight);
    CHECK(run.seatError(annsRight) < 0.005F);
    run.press(heldBack, 0.6F);
    CHECK(run.state().leader == noHand);
    CHECK(run.place().y < 0.9F);
    CHECK(run.grips == 3);
    CHECK(run.releases == 3);
    CHECK(run.largestStep < 0.025F);
    CHECK(run.largestTurn < 0.12F);
}

TEST_CASE("a dropped apple rests on the bench or the ground, and is picked up from either") {
    for (const bool overBench : {true, false}) {
        PropRun run("character", {"stance=picking", "camera=front"});
        const vec2 pointer(overBench ? 1 : 0.3F, 0);
        run.press({0.6F, 0}, 1.5F);
        REQUIRE(run.state().leader == annsRight);
        run.press(pointer, 3);
        CHECK(run.state().body.asleep);
        CHECK(run.place().y == doctest::Approx(overBench ? 0.864 : 0.03).epsilon(0.01));
        run.world.handling.props[run.prop() + 1].body.place.translation.z = 9; // The other apple is out of the way.
        run.press(pointer, 2.5F);
        CHECK(run.state().leader == annsRight);
        CHECK(run.place().y > 0.9F);
        CHECK(run.largestStep < 0.025F);
    }
}

TEST_CASE("a prop out of reach is not picked up, and comes home") {
    PropRun run("pair", {"stance=passing"});
    const vec3 home = run.place();
    run.world.handling.props[run.prop()].body = {.place = {vec3(3, 1, 0)}, .asleep = false};
    run.press(heldOut, 1);
    CHECK(run.world.handling.grips[annsRight].prop == noLooseProp);
    run.hold(heldOut, 2.2F);
    CHECK(glm::distance(run.place(), home) < 0.01F);
}

TEST_CASE("a dropped apple goes round again, wherever it falls and whoever is steered") {
    // The first place is within the reach of Ann's left hand alone, and the second of Ann alone.
    for (const auto& [place, steering] : {std::pair{vec3(0.9F, 0.3F, 0), false}, {vec3(-0.3F, 0.3F, 0.1F), true}}) {
        PropRun run("pair", {"stance=passing"});
        const vec3 home = run.place();
        run.press(heldOut, 1.1F);
        run.press(heldBack, tickSeconds);
        REQUIRE(run.state().leader == noHand);
        run.world.handling.props[run.prop()].body = {.place = {place}, .asleep = false};
        const TickInput input{heldBack, steering};
        for (int tick = 0; tick < 4 * ticksPerSecond; ++tick)
            run.tick(input);
        REQUIRE(run.state().leader == noHand);
        REQUIRE(run.place().y < 0.1F); // It waits for a while.
        for (int tick = 0; tick < 5 * ticksPerSecond && run.place().y < 0.1F; ++tick)
            run.tick(input);
        CHECK(glm::distance(run.place(), home) < 0.01F);
        for (int tick = 0; tick < 5 * ticksPerSecond && run.state().leader == noHand; ++tick)
            run.tick({});
        CHECK(run.state().leader != noHand);
    }
}

TEST_CASE("a hand that let go of the saw takes its own handle again, anywhere in the stroke") {
    const PropRun start("pair", {"stance=sawing", "actor=bo"});
    for (int trial = 0; trial < 8; ++trial) {
        INFO("trial ", trial);
        PropRun run = start;
        const vec2 pointer(0.05F + 0.45F * static_cast<float>(trial % 3), 0.5F);
        const int handle = run.world.handling.grips[bosRight].handle;
        run.press(pointer, 0.3F * static_cast<float>(trial) + tickSeconds);
        REQUIRE(!run.world.handling.grips[bosRight].holds);
        run.press(pointer, 2);
        CHECK(run.state().leader == bosRight);
        CHECK(run.world.handling.grips[bosRight].handle == handle);
        CHECK(std::ranges::all_of(run.world.handling.grips, &Grip::holds));
        CHECK((run.state().body.place.rotation * upAxis).y > std::cos(glm::radians(3.0F)));
    }
}

TEST_CASE("a hand gives a prop to the same actor's other hand") {
    PropRun run("character", {"stance=picking"});
    run.press({0.5F, 0}, 1.5F);
    run.tick({}, {{"effector", "left_hand"}});
    run.press({0.5F, 0.5F}, 1.5F);
    CHECK(run.state().leader == annsLeft);
    CHECK(run.world.handling.grips[annsRight].prop == noLooseProp);
}

TEST_CASE("four hands stay on the saw in the same tick, whichever end leads") {
    PropRun run("pair", {"stance=sawing", "resistance.strength=0"});
    for (const int leader : {annsRight, bosRight, annsRight}) {
        run.tick({{0.5F, 0.5F}, true}, {{"actor", leader == annsRight ? "ann" : "bo"}});
        for (int tick = 0; tick < ticksPerSecond; ++tick)
            run.watch({{0.5F, 0.5F}, true});
        CHECK(run.state().leader == leader);
        float worst = 0;
        float farthest = 0;
        for (int tick = 0; tick < 2 * ticksPerSecond; ++tick) {
            run.watch({{0.5F + 0.45F * std::sin(2 * pi * static_cast<float>(tick) * tickSeconds), 0.5F}, true});
            farthest = std::max(farthest, std::abs(run.place().z - 0.625F));
            for (int hand = 0; hand < 4; ++hand)
                worst = std::max(worst, run.seatError(hand));
        }
        CHECK(farthest > 0.15F); // It moves 12 mm in a tick, so a hand that trailed would show.
        CHECK(worst < 0.006F);
    }
    CHECK(run.largestStep < 0.02F);
}

TEST_CASE("the autopilot passes the apple to and fro") {
    PropRun run("pair", {"stance=passing"});
    std::set<int> leaders;
    for (int tick = 0; tick < 15 * ticksPerSecond; ++tick) {
        run.watch({});
        leaders.insert(run.state().leader);
    }
    CHECK(leaders == std::set{noHand, annsRight, bosRight});
    CHECK(run.grips >= 4);
}

TEST_CASE("a change of stance empties the hands, hides the prop, and lays it out again") {
    PropRun run("pair", {"stance=passing"});
    const int slot = run.scene.props[run.scene.handling.props[run.prop()].prop].anchor.slot;
    const vec3 home = run.place();
    run.press(heldOut, 1.5F);
    run.tick({}, {{"stance", "sawing"}});
    CHECK(run.driven().saw(EventKind::Release));
    CHECK(run.world.frame.props[slot].scale.x == 0);
    run.hold(heldOut, 1.5F);
    CHECK(std::ranges::all_of(run.world.handling.grips, &Grip::holds));
    run.tick({}, {{"stance", "passing"}});
    CHECK(run.world.frame.props[slot].translation == home);
}

TEST_CASE("takes with grips replay to the bit, from a file and from any tick") {
    const ScratchFolder folder;
    for (const unsigned seed : {1, 2, 3}) {
        std::mt19937 random(seed);
        Run run("pair", {seed == 1 ? "stance=sawing" : "stance=passing"});
        const auto play = [&](int tick, std::optional<TakeWriter>& writer) {
            TickInput input = wandering(tick);
            input.grip = random() % 100 == 0 || tick % 180 == 0;
            std::vector<Setting> edits;
            if (random() % 150 == 0)
                edits.push_back({"actor", random() % 2 == 0 ? "ann" : "bo"});
            run.tick(input, edits);
            REQUIRE(run.world.handling.fits(run.scene.handling));
            if (writer)
                writer->append(input, edits, run.world.frame);
        };
        std::optional<TakeWriter> writer;
        int events = 0;
        for (int tick = 0; tick < 700; ++tick) {
            if (tick == 100 + 17 * static_cast<int>(seed)) // So it begins part of the way through a reach or a fall.
                writer.emplace(folder.path / "a.take", run.scene, run.world);
            play(tick, writer);
            events += writer && (run.driven().saw(EventKind::Grip) || run.driven().saw(EventKind::Release)) ? 1 : 0;
        }
        writer->finish();
        CHECK(events > 0);

        Warnings warnings;
        const Take take = readTake(folder.path / "a.take", Meshes::Skip, warnings);
        CHECK(firstDivergence(take) == std::nullopt);
        Progress progress;
        const auto from = static_cast<std::int64_t>(random() % 400);
        SandboxWorld world = worldBefore(take, from, progress);
        for (std::int64_t tick = from; tick < take.size(); ++tick)
            step(*take.scene, take.inputAt(tick), take.editsAt(tick), world);
        CHECK(hashOf(world.frame) == hashOf(run.world.frame));
    }
}

TEST_CASE("a take whose grips do not fit its scene is refused") {
    Run run("pair", {"stance=sawing"});
    run.world.handling.grips[annsLeft].handle = 4;
    Json header;
    writeStart(run.world, header);
    CHECK_MENTIONS(errorOf([&] { readStart(run.scene, header, solverRevision); }), "does not fit its scene");
}

TEST_CASE("a tick with grips allocates nothing") {
    for (const char* stance : {"stance=sawing", "stance=passing"}) {
        Run run("pair", {stance});
        const size_t before = allocationCount();
        for (int tick = 0; tick < 500; ++tick)
            step(run.scene, {.pointer = heldOut, .steering = true, .grip = tick % 150 == 0}, {}, run.world);
        CHECK(allocationCount() == before);
    }
}

TEST_CASE("a bad loose prop is refused with its path and the cause") {
    CHECK_MENTIONS(refusalOf([](PropSpec& saw) { saw.handles.clear(); }), "props[2].loose: needs a handle");
    CHECK_MENTIONS(refusalOf([](PropSpec& saw) { saw.handles[1].radius = 0; }), "handles[1].radius");
    CHECK_MENTIONS(refusalOf([](PropSpec& saw) { saw.handles[0].actor = "anne"; }), "no actor \"anne\"");
    CHECK_MENTIONS(refusalOf([](PropSpec& saw) { saw.handles[0].hand = "head"; }), "\"head\" is not a hand");
    CHECK_MENTIONS(refusalOf([](PropSpec& saw) { saw.handles[1].hand = "right_hand"; }), "already full");
    CHECK_MENTIONS(refusalOf([](PropSpec& saw) { saw.handles[0].fingers = upAxis; }), "across the handle");
    CHECK_MENTIONS(refusalOf([](PropSpec& saw) { saw.heldBy = {"ann", "hand_r"}; }), "does not go with held_by");
    CHECK_MENTIONS(refusalOf([](PropSpec& saw) { saw.passTime = 0; }), "pass_time");
}

TEST_CASE("the spoon's tip stays in the soup for every cursor of every camera") {
    const vec3 soup(-0.08F, 0.765F, 0.56F);
    for (const char* camera : {"camera=above", "camera=side", "camera=front", "camera=first_person"}) {
        Run run("character", {"stance=stirring", camera});
        const Prop& spoon = *std::ranges::find(run.scene.props, "spoon", &Prop::name);
        float widest = 0;
        float highest = 0;
        for (int tick = 0; tick < 9 * 40; ++tick) {
            run.tick({vec2(tick / 40 % 3, tick / 120) / 2.0F, true});
            const vec3 tip = placeOf(spoon.anchor, run.world).point(vec3(0, -0.3F, 0) * spoon.spec.scale);
            widest = std::max(widest, glm::length(across(tip - soup, upAxis)));
            highest = std::max(highest, tip.y);
        }
        CHECK_MESSAGE(widest < 0.13F, std::string(camera)); // The pot's wall is at 0.16.
        CHECK_MESSAGE(highest < soup.y, std::string(camera));
    }
}

TEST_CASE("fingers stay inside a boxing glove, and at hand.close 0 are as the clip has them") {
    Run run("character", {"stance=boxing"});
    run.hold({0.5F, 0.5F}, 0.5F);
    const Actor& actor = run.scene.actors[0];
    const Transform wrist = placeOf(run.scene.handling.hands[annsRight].wrist, run.world);
    for (const Finger& finger : actor.hands[1].fingers)
        for (const Phalanx& phalanx : finger.phalanges) {
            const vec3 inHand = wrist.localPoint(run.world.actors[0].state.pose.position(phalanx.joint));
            const vec3 inMitt = (inHand - vec3(0, 0, 0.085F)) / vec3(0.066F, 0.07F, 0.088F);
            CHECK(glm::length(inMitt) < 0.95F);
        }

    const int knuckle = findJoint(actor.skeleton, "index_01_r");
    CHECK(run.driven().pose[knuckle].rotation != actor.rest.local[knuckle].rotation);
    run.tick({}, {{"hand.close", 0.0F}});
    CHECK(run.driven().pose[knuckle].rotation == actor.rest.local[knuckle].rotation);
}

} // namespace sinew
