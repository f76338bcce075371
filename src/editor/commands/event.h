#pragma once

#include "motion/core/math.h"

#include <glad/gl.h> // Before GLFW, which would include the system's OpenGL header.

#include <GLFW/glfw3.h>

#include <string>

namespace sinew {

// One input event from the window, in GLFW's codes.
struct Event {
    enum class Kind { Move, Leave, Button, Wheel, Key, Character, Drop, Exposed, Close };

    Kind kind = Kind::Move;
    int code = 0;   // The mouse button, the key's position, or the typed character's code point.
    int action = 0; // GLFW_PRESS, GLFW_RELEASE or GLFW_REPEAT.
    int modifiers = 0;
    int symbol = 0; // For a key, what shortcuts go by: see KeyboardLayout::symbolAt.
    vec2 amount{0}; // The pointer's position, in framebuffer pixels from the top left; or the wheel's notches.
    std::string path;
};

} // namespace sinew
