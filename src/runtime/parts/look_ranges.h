#pragma once

#include "motion/core/math.h"

namespace sinew {

// How far eyes go for a gaze, as in a VRM avatar's look-at. Each range holds the degrees of gaze at which they stop,
// and what they have then reached: degrees for a joint, or the weight of a morph target.
struct LookRanges {
    vec2 inner{90, 10}; // Toward the nose. Morph targets use `outer` for both sides.
    vec2 outer{90, 10};
    vec2 down{90, 10};
    vec2 up{90, 10};

    static void fields(auto& self, auto&& visit) {
        visit("inner", self.inner);
        visit("outer", self.outer);
        visit("down", self.down);
        visit("up", self.up);
    }
};

} // namespace sinew
