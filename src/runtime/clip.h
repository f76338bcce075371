#pragma once

#include "motion/core/skeleton.h"

#include <array>
#include <string_view>

namespace sinew {

enum class Property { Translation, Rotation, Scale };
enum class Interpolation { Step, Linear, Cubic };

constexpr auto namesOf(Property) {
    return std::to_array<std::string_view>({"translation", "rotation", "scale"});
}
constexpr auto namesOf(Interpolation) {
    return std::to_array<std::string_view>({"step", "linear", "cubic"});
}

// The keyframes of one property of one joint, in its parent's space.
struct Track {
    int joint = 0; // An index in the skeleton.
    Property property = Property::Rotation;
    Interpolation interpolation = Interpolation::Linear;
    std::vector<float> times; // Seconds, ascending.
    std::vector<vec4> values; // Rotations are x, y, z, w. Cubic has three a key: in-tangent, value, out-tangent.

    // Whether sampling it is safe: keys exist, are in order and have their values.
    [[nodiscard]] bool isSound() const;

    static void fields(auto& self, auto&& visit) {
        visit("joint", self.joint);
        visit("property", self.property);
        visit("interpolation", self.interpolation);
        visit("times", self.times);
        visit("values", self.values);
    }
};

struct Clip {
    std::string name;
    float duration = 0; // Seconds.
    std::vector<Track> tracks;
    std::vector<Track> morphTracks; // Here `joint` is the index of a morph weight, and each value's x is the weight.

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("duration", self.duration);
        visit("tracks", self.tracks);
    }
};

// These overwrite what the clip animates and leave the rest. `time` is in seconds and does not loop: outside a track's
// keys it takes the nearest key. Every track must be sound, and its `joint` in range.
void sampleClip(const Clip& clip, float time, std::span<Transform> pose);
void sampleMorphWeights(const Clip& clip, float time, std::span<float> weights);

} // namespace sinew
