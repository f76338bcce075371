#include "fixtures/helpers.h"

#include <set>

namespace sinew {

TEST_CASE("every parameter has its own key, some help, and a default within its range") {
    std::set<std::string> keys;
    for (const Parameter& parameter : allParameters()) {
        CAPTURE(parameter.key);
        CHECK(keys.insert(parameter.key).second);
        CHECK(parameter.info.help.ends_with('.'));
        const float value = parameter.get({});
        CHECK((parameter.info.kind != ParameterKind::Number ||
               (value >= parameter.info.min && value <= parameter.info.max)));
    }
}

TEST_CASE("a bad setting names its cause and changes nothing") {
    const SandboxScene& scene = *builtIn("character");
    Params params;
    const auto refusal = [&](const char* text) {
        return errorOf([&] { applySettings(scene, {{"hip.mass", 40.0F}, parseSetting(scene, text)}, params); });
    };
    CHECK_MENTIONS(refusal("hip.mas=3"), "did you mean \"hip.mass\"");
    CHECK_MENTIONS(refusal("hip.influence=2"), "from 0 to 1, not 2");
    CHECK_MENTIONS(refusal("hip.influence=nan"), "not \"nan\"");
    CHECK_MENTIONS(refusal("camera=rear"), "side, front, above");
    CHECK_MENTIONS(refusal("show.mesh=maybe"), "true or false");
    CHECK_MENTIONS(refusal("hip.mass"), "KEY=VALUE");
    CHECK_MENTIONS(refusal("neck.limit=10"), "acts on nothing");
    CHECK(params.hip.mass == HipParams().mass);
}

TEST_CASE("the motion stays finite with parameters at seeded ends of their ranges") {
    Random random{11};
    for (const char* name : {"jetty", "character", "creature"}) {
        Run run(name);
        for (int round = 0; round < 12; ++round) {
            for (const Parameter* parameter : parametersOf(run.scene))
                if (parameter->info.kind != ParameterKind::Choice)
                    parameter->set(run.world.params,
                                   random.uniform() < 0.5F ? parameter->info.min : parameter->info.max);
            for (int tick = 0; tick < 60; ++tick)
                run.tick({wandering(run.world.tick).pointer, round % 2 == 0, tick == 5});
            for (const ActorInstance& actor : run.world.actors)
                CHECK(std::ranges::all_of(actor.state.pose.inActor,
                                          [](const mat4& joint) { return isFinite(joint[3]); }));
        }
    }
}

} // namespace sinew
