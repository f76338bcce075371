#include "platform/offscreen.h"
#include "platform/window_hints.h"

namespace sinew {
namespace {

GLFWwindow* openHiddenWindow() {
    if (glfwInit() == GLFW_FALSE)
        return nullptr;
    hintOpenGl33();
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GLFWwindow* window = glfwCreateWindow(16, 16, "Sinew", nullptr, nullptr);
    glfwMakeContextCurrent(window);
    return window != nullptr && gladLoadGL(glfwGetProcAddress) != 0 ? window : nullptr;
}

} // namespace

OffscreenContext::OffscreenContext() : handle(openHiddenWindow()) {
    if (handle == nullptr) {
        glfwTerminate();
        throw GraphicsError("this build has no EGL, so drawing needs a display that offers OpenGL 3.3; try xvfb-run");
    }
}

OffscreenContext::~OffscreenContext() {
    glfwDestroyWindow(static_cast<GLFWwindow*>(handle));
    glfwTerminate();
}

} // namespace sinew
