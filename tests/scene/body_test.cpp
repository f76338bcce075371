#include "fixtures/helpers.h"

namespace sinew {

TEST_CASE("while the mouse swings, the hand stays on its target, the feet stay planted and the hips move") {
    for (const char* camera : {"camera=side", "camera=front", "camera=above"}) {
        Run run("jetty", {camera, "strike.every=0"});
        run.hold(wandering(0).pointer, 1);
        const std::array feet{run.joint("foot_l"), run.joint("foot_r")};
        Bounds hips{run.joint("hips"), run.joint("hips")};
        for (int tick = 0; tick < 600; ++tick) {
            run.tick(wandering(tick));
            CHECK(glm::distance(run.joint("hand_r"), run.driven().target) < 0.03F);
            CHECK(glm::distance(run.joint("foot_l"), feet[0]) < 0.001F);
            CHECK(glm::distance(run.joint("foot_r"), feet[1]) < 0.001F);
            hips.include(run.joint("hips"));
        }
        CHECK(glm::distance(hips.min, hips.max) > 0.2F);
    }
}

TEST_CASE("the hips lag a flick, overshoot, and settle where they would be with no inertia") {
    Run heavy("jetty", {"strike.every=0"});
    Run rigid("jetty", {"strike.every=0", "hip.influence=0"});
    float lag = 0;
    float overshoot = 0;
    for (int tick = 0; tick < 600; ++tick) {
        heavy.tick({{0.9F, 0.1F}, true});
        rigid.tick({{0.9F, 0.1F}, true});
        const float above = heavy.joint("hips").y - rigid.joint("hips").y;
        lag = std::max(lag, above);
        overshoot = std::max(overshoot, -above);
    }
    CHECK(lag > 0.05F);
    CHECK(overshoot > 0.01F);
    CHECK(glm::distance(heavy.joint("hips"), rigid.joint("hips")) < 1e-5F);
}

TEST_CASE("a change of camera glides the target to the new surface") {
    Run run("jetty");
    run.hold({1, 1}, 1);
    vec3 last = run.driven().target;
    for (int tick = 0; tick < 240; ++tick) {
        run.tick({{1, 1}, true}, {{"camera", "above"}});
        CHECK(glm::distance(run.driven().target, last) < 0.04F);
        last = run.driven().target;
    }
    CHECK(glm::distance(last, run.scene.surface({0, 0, 2}).at({1, 1})) < 0.001F);
    CHECK(glm::distance(last, run.scene.surface({0, 0, 0}).at({1, 1})) > 0.5F);
}

} // namespace sinew
