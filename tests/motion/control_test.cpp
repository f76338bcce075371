#include "fixtures/helpers.h"

namespace sinew {

TEST_CASE("equal steps along a curve cover equal arc length, however its points are spaced") {
    const Curve curve(
        {{0, 0, 0}, {0.05F, 0.01F, 0}, {0.1F, 0.04F, 0}, {1, 0.8F, 0.3F}, {1.1F, 1, 0.35F}, {0.5F, 3, 1}});
    for (int stretch = 0; stretch < 20; ++stretch) {
        float covered = 0;
        for (int part = 50 * stretch; part < 50 * (stretch + 1); ++part)
            covered +=
                glm::distance(curve.at(static_cast<float>(part) / 1000), curve.at(static_cast<float>(part + 1) / 1000));
        CHECK(std::abs(covered * 20 / curve.length() - 1) < 0.01F);
    }
    CHECK(glm::distance(curve.at(1), vec3(0.5F, 3, 1)) < 1e-5F);
}

TEST_CASE("repeated points count once, and a curve of no length is its point") {
    const vec3 a(1, 2, 3);
    const vec3 b(2, 2, 3);
    CHECK(Curve({a, a, b, b}).at(0.3F) == Curve({a, b}).at(0.3F));
    CHECK(Curve({a, a, a}).at(0.7F) == a);
}

TEST_CASE("the primary axis runs along a surface's curves, and the other crosses between them") {
    ControlSurface surface{Curve({{0, 0, 0}, {4, 0, 0}}), Curve({{0, 2, 0}, {4, 2, 0}})};
    CHECK(glm::distance(surface.at({0.25F, 1}), vec3(1, 2, 0)) < 1e-4F);
    surface.primary = ControlAxis::V;
    CHECK(glm::distance(surface.at({0.25F, 1}), vec3(4, 0.5F, 0)) < 1e-4F);
}

TEST_CASE("the autopilot picks up from where the mouse let go, with no jump") {
    Run run("character");
    run.hold({1, 0}, 1);
    vec2 last = run.driven().cursor;
    for (int tick = 0; tick < 240; ++tick) {
        run.tick();
        CHECK(glm::distance(run.driven().cursor, last) < 0.025F);
        last = run.driven().cursor;
    }
    CHECK(glm::distance(last, vec2(1, 0)) > 0.2F);
}

} // namespace sinew
