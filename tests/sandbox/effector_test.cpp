#include "fixtures/helpers.h"
#include "formats/scene/scene_file.h"
#include "take/channels.h"

namespace sinew {

TEST_CASE("Tab visits every effector of every actor once, and comes back") {
    const SandboxScene& scene = *builtIn("jetty");
    std::vector<std::string> visited;
    Params params = scene.params;
    do {
        const Selection selected = params.selected;
        visited.push_back(scene.actors[selected.actor].effectors[scene.drivenEffector(selected)].name);
        applySettings(scene, selectionChanges(scene, selected, scene.nextEffector(selected)), params);
    } while (params.selected != scene.params.selected && visited.size() < 20);
    CHECK(visited == std::vector<std::string>{"right_hand", "left_hand", "head", "gaze", "chest", "hips", "left_foot",
                                              "right_foot", "head", "tail"});
}

TEST_CASE("the mouse takes each effector over, moves it, and lets it go, with no jump") {
    for (const std::string name : {"jetty", "character", "creature"}) { // In `pair`, the head leads against the trunk.
        const SandboxScene& scene = *builtIn(name);
        for (Selection selected = scene.nextEffector({}); selected != Selection{};
             selected = scene.nextEffector(selected)) {
            if (scene.drivesLead(selected))
                continue;
            const Actor& actor = scene.actors[selected.actor];
            CAPTURE(name);
            CAPTURE(actor.effectors[selected.effector].name);
            Run run(name, {"actor=" + actor.name, "autopilot.centre_speed=0", "autopilot.spin_speed=0",
                           "autopilot.radius_speed=0"});
            run.world.params.link.weight = run.world.params.strike.every = 0;
            run.world.params.rivals.count = 0; // Their snaps are sudden.
            run.hold({0.5F, 0.5F}, 2);
            const EffectorState& effector = run.world.actors[selected.actor].state.effectors[selected.effector];
            const float range = actor.effectors[selected.effector].range;

            float largestJolt = 0; // The change in a joint's step from one tick to the next.
            const Pose& pose = run.world.actors[selected.actor].state.pose;
            std::vector<Pose> path;
            const auto glide = [&](vec2 from, vec2 to, const std::vector<Setting>& edits) {
                for (int tick = 0; tick < 180; ++tick) {
                    path.push_back(pose);
                    run.tick({glm::mix(from, to, ease(static_cast<float>(tick) / 90)), true},
                             tick == 0 ? edits : std::vector<Setting>());
                    for (int joint = 0; joint < actor.skeleton.size() && path.size() > 1; ++joint)
                        largestJolt = std::max(largestJolt,
                                               glm::length(pose.position(joint) - 2.0F * path.back().position(joint) +
                                                           path.end()[-2].position(joint)));
                }
                return effector.position;
            };
            const vec3 low = glide(vec2(0.5F), {0.4F, 0.25F}, {{"effector", actor.effectors[selected.effector].name}});
            CHECK(glm::distance(low, run.driven().target) < 0.2F * range);
            const vec3 high = glide({0.4F, 0.25F}, {0.6F, 0.65F}, {});
            CHECK(glm::distance(high, run.driven().target) < 0.2F * range);
            CHECK(glm::distance(low, high) > 0.4F * range);
            const vec2 lead = run.world.actors[selected.actor].state.control.cursor; // The mouse picks it up there.
            glide(lead, lead, {{"effector", "lead"}});
            CHECK(effector.goal.weight == 0);
            CHECK(largestJolt < 0.015F);
        }
    }
}

TEST_CASE("a part's own value lies over its actor's, and that over the scene's") {
    const SandboxScene& scene = *builtIn("jetty");
    Params params;
    const auto limits = [&](const char* setting) {
        applySetting(scene, parseSetting(scene, setting), params);
        const ActorParams creature = resolvedParams(scene.actors[1], params);
        return vec2(creature.chains[0].neck.limit, creature.chains[1].neck.limit);
    };
    CHECK(limits("neck.limit=10") == vec2(10, 10));
    CHECK(limits("creature:tail:neck.limit=30") == vec2(10, 30));
    CHECK(limits("creature:neck.limit=20") == vec2(20, 30));
    CHECK(limits("neck.limit=11") == vec2(20, 30));
    const Params full = params;
    CHECK(limits("creature:tail:neck.limit=inherit") == vec2(20, 20));
    CHECK(limits("creature:neck.limit=inherit") == vec2(11, 11));
    CHECK(params.own.empty());

    applySettings(scene, changesBetween(scene, params, full), params);
    CHECK(params.own == full.own);
    applySettings(scene, changesBetween(scene, params, scene.params), params);
    CHECK(settingsOf(scene, params) == settingsOf(scene, scene.params));
}

TEST_CASE("an own value that could act on nothing is refused by name") {
    const SandboxScene& scene = *builtIn("jetty");
    const auto refusal = [&](const char* text) { return errorOf([&] { parseSetting(scene, text); }); };
    CHECK_MENTIONS(refusal("creatur:neck.limit=3"), "did you mean \"creature\"");
    CHECK_MENTIONS(refusal("creature:tale:neck.limit=3"), "did you mean \"tail\"");
    CHECK_MENTIONS(refusal("creature:hip.mass=3"), "acts on nothing of \"creature\"");
    CHECK_MENTIONS(refusal("character:left_foot:body.shrug=0"), "acts on nothing of \"left_foot\"");
    CHECK_MENTIONS(refusal("character:show.mesh=false"), "is the whole scene's");
}

TEST_CASE("a value that is given to each part which says that it reads it acts as the scene's does") {
    const auto motion = [](const std::string& stance, const std::vector<Setting>& settings) {
        Run run("character", {"stance=" + stance});
        applySettings(run.scene, settings, run.world.params);
        std::uint64_t hash = 0;
        for (int tick = 0; tick < 60; ++tick) {
            run.tick({{tick < 30 ? 1 : 0, tick < 15 ? 0 : 1}, true});
            hash = hash * 31 + hashOf(run.world.frame);
        }
        return hash;
    };
    const SandboxScene& scene = *builtIn("character");
    for (const Parameter* parameter : parametersOf(scene)) {
        if (!parameter->key.starts_with("body."))
            continue;
        const float value = parameter->info.min;
        std::vector<Setting> byParts;
        for (const std::string& part : scene.actors[0].partNames())
            if (const Scope scope{"character", part}; parameter->appliesTo(scene, scope))
                byParts.push_back({scope.key(parameter->key), value});
        CHECK_MESSAGE(motion("standing", byParts) == motion("standing", {{parameter->key, value}}), parameter->key);
    }
}

TEST_CASE("a tick with own values and a driven tail allocates nothing") {
    Run run("creature", {"effector=tail", "creature:tail:neck.limit=30", "creature:swim.speed=1"});
    const size_t before = allocationCount();
    for (int tick = 0; tick < 120; ++tick)
        step(run.scene, wandering(tick), {}, run.world);
    CHECK(allocationCount() == before);
}

} // namespace sinew
