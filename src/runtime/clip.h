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

struct Track {
    int joint = 0;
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
    std::vector<Track> morphTracks; // Each `joint` is one of the model's morph weights, and its value is an x.

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("duration", self.duration);
        visit("tracks", self.tracks);
    }
};

// Overwrites what the clip animates and leaves the rest. A time outside a track's keys takes the nearest key.
void sampleClip(const Clip& clip, float time, std::span<Transform> pose);
void sampleMorphWeights(const Clip& clip, float time, std::span<float> weights);

} // namespace sinew
