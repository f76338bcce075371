#include "fixtures/helpers.h"
#include "model/ray_cast.h"

namespace sinew {

TEST_CASE("a ray meets a capsule on its side or its cap, unless it passes by, points away or starts inside") {
    const Capsule capsule{{0, 0, 0}, {0, 2, 0}, 0.5F};
    const RayHit side = castRay({{0.3F, 1, -3}, forwardAxis}, capsule).value();
    CHECK(side.distance == doctest::Approx(2.6F));
    CHECK(glm::distance(side.normal, vec3(0.6F, 0, -0.8F)) < 1e-3F);
    CHECK(castRay({{0, 5, 0}, -upAxis}, capsule).value().distance == doctest::Approx(2.5F));
    CHECK_FALSE(castRay({{0.51F, 1, -3}, forwardAxis}, capsule));
    CHECK_FALSE(castRay({{0, 1, -3}, -forwardAxis}, capsule));
    CHECK_FALSE(castRay({{0, 1, 0.2F}, forwardAxis}, capsule));
}

TEST_CASE("a ray meets a placed model at its nearest triangle, from either side") {
    Model model{.skeleton = chainSkeleton({vec3(0)}), .bindings = {{}}};
    for (const float z : {1.0F, 0.0F})
        model.meshes.push_back({{{{0, 0, z}}, {{1, 0, z}}, {{0, 1, z}}}, {0, 1, 2}});
    const mat4 placement = Transform{{10, 0, 0}, noRotation, vec3(2)}.matrix();
    for (const float way : {1.0F, -1.0F}) {
        const RayHit hit = castRay({{11.5F, 0.4F, 1 - 5 * way}, way * forwardAxis}, model, placement).value();
        CHECK(hit.distance == doctest::Approx(4));
        CHECK(hit.normal == -way * forwardAxis);
    }
    for (const vec3 beside : {vec3(11.5F, 0.6F, -4), vec3(9.9F, 1, -4), vec3(11, -0.1F, -4), vec3(10.5F, 0.5F, 3)})
        CHECK_FALSE(castRay({beside, forwardAxis}, model, placement));
}

} // namespace sinew
