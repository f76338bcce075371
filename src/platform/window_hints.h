#pragma once

#include <glad/gl.h> // Before GLFW, which would include the system's OpenGL header.

#include <GLFW/glfw3.h>

namespace sinew {

// For the next window that GLFW makes.
inline void hintOpenGl33() {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0); // The canvas has its own.
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Sinew");
}

} // namespace sinew
