#pragma once

#include "motion/core/math.h"

#include <string>

namespace sinew {

// One thing that the user did, in GLFW's codes.
struct Event {
    enum class Kind { Move, Leave, Button, Wheel, Key, Letter, Drop, Uncovered };

    Kind kind = Kind::Move;
    int code = 0;   // The button, the key or the letter.
    int action = 0; // GLFW_PRESS, GLFW_RELEASE or GLFW_REPEAT.
    int modifiers = 0;
    vec2 amount{0}; // Where the pointer went, in framebuffer pixels from the top left; or the wheel's notches.
    std::string path;
};

// A gamepad, or with none a stick at rest.
struct Pad {
    vec2 stick{0}; // -1 to 1, rightward and upward.
    bool strike = false;
};

} // namespace sinew
