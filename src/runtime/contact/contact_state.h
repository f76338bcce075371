#pragma once

#include "motion/core/parameter.h"
#include "motion/core/spring.h"
#include "runtime/contact/solids.h"

#include <array>

namespace sinew {

struct ContactParams {
    float strength = 1;
    float friction = 0.6F;
    float frequency = 1.7F;
    float dampingRatio = 0.6F;
    bool self = true;
};

inline constexpr std::array contactFields{
    number<&ContactParams::strength>(
        "strength", "", 0, 3, "How far a touch moves the one who is touched. With 0, bodies pass through each other."),
    number<&ContactParams::friction>("friction", "", 0, 2, "How firmly a hand that presses on something sticks to it."),
    number<&ContactParams::frequency>("frequency", "Hz", 0.5F, 4, "How quickly a body gives way and comes back."),
    number<&ContactParams::dampingRatio>("damping_ratio", "", 0.3F, 2,
                                         "Below 1, a body sways after a blow before it settles."),
    toggle<&ContactParams::self>("self", "Keeps each hand out of its own body."),
};

// One effector's side of contact. Actor space.
struct EffectorContact {
    Spring<vec3> give;     // How far others have pushed it.
    bool placed = false;   // Whether it had a goal in the last tick. The rest is reset when it has none.
    bool slipping = false; // It caught behind another actor as it was drawn back, and is passing through.
    vec3 proxy{0};         // Its goal, kept out of all that is solid.
    quat lie{1, 0, 0, 0};  // Its flesh's rotation, smoothed.
    float overlap = 0;     // Metres by which it may be inside something, because it began there. It shrinks to 0.
    vec3 velocity{0};      // In the last tick.
    vec3 pressed{0};       // The normal of what a palm lies on, times how flat it lies, 0 to 1.
    float swivel = 0;      // Radians by which an arm has turned its elbow out of the way.
    std::array<Touch, 3> touches; // What it does to others, the firmest first. They feel it in the next tick.

    static void fields(auto& self, auto&& visit) {
        visit("give", self.give);
        visit("placed", self.placed);
        visit("slipping", self.slipping);
        visit("proxy", self.proxy);
        visit("lie", self.lie);
        visit("overlap", self.overlap);
        visit("velocity", self.velocity);
        visit("pressed", self.pressed);
        visit("swivel", self.swivel);
        visit("first_touch", self.touches[0]);
        visit("second_touch", self.touches[1]);
        visit("third_touch", self.touches[2]);
    }
};

// How the trunk has given way. Actor space.
struct ContactState {
    Spring<vec3> hips;
    Spring<vec3> turn;    // A rotation vector: the spine's bend, and about the up axis its twist.
    bool knocked = false; // Since the last tick.
    float sustained = 0;  // Rises to 1 while it is pushed, and falls to 0 after.

    static void fields(auto& self, auto&& visit) {
        visit("hips", self.hips);
        visit("turn", self.turn);
        visit("knocked", self.knocked);
        visit("sustained", self.sustained);
    }
};

} // namespace sinew
