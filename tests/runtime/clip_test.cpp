#include "fixtures/helpers.h"

namespace sinew {
namespace {

Transform sampled(Property property, Interpolation interpolation, const std::vector<vec4>& values, float time) {
    std::array<Transform, 1> pose;
    sampleClip({"clip", 3, {{0, property, interpolation, {1, 3}, values}}}, time, pose);
    return pose[0];
}

} // namespace

TEST_CASE("a track steps, goes straight or follows its tangents, and holds its ends") {
    const std::vector<vec4> keys{vec4(2), vec4(6)};
    CHECK(sampled(Property::Translation, Interpolation::Step, keys, 2.9F).translation.x == 2);
    CHECK(sampled(Property::Translation, Interpolation::Linear, keys, 1.5F).translation.x == 3);
    CHECK(sampled(Property::Scale, Interpolation::Linear, keys, 0).scale.x == 2);
    CHECK(sampled(Property::Scale, Interpolation::Linear, keys, 9).scale.x == 6);
    // Halfway is the mean, plus the span times the difference of the tangents over 8.
    const std::vector<vec4> cubic{vec4(9), vec4(2), vec4(4), vec4(0), vec4(6), vec4(9)};
    CHECK(sampled(Property::Translation, Interpolation::Cubic, cubic, 2).translation.x == 5);
}

TEST_CASE("a rotation track takes the short way between keys of opposite sign") {
    const vec4 quarterTurn = -vec4(0, std::sin(pi / 4), 0, std::cos(pi / 4));
    const quat halfway =
        sampled(Property::Rotation, Interpolation::Linear, {vec4(0, 0, 0, 1), quarterTurn}, 2).rotation;
    CHECK(toRotationVector(halfway).y == doctest::Approx(pi / 4));
}

} // namespace sinew
