#pragma once

#include "editor/commands/event.h"
#include "editor/commands/keyboard_layout.h"
#include "editor/session/steering.h"

#include <vector>

namespace sinew {

// The window and its OpenGL 3.3 context. Throws GraphicsError.
class Window {
public:
    explicit Window(glm::ivec2 wantedSize); // Zero for one that suits the display.
    ~Window() { glfwTerminate(); }
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    // All that has happened since the last call, in order.
    std::vector<Event> takeEvents();

    // Swaps buffers, and limits the frame rate to the display's. Returns the seconds since the last.
    double present();

    // Sleeps until something happens, or for a quarter of a second. Returns the seconds since the last frame.
    double rest();

    void capturePointer(bool captured);
    [[nodiscard]] Pad pad() const;
    [[nodiscard]] bool isMinimised() const { return glfwGetWindowAttrib(handle, GLFW_ICONIFIED) != 0; }
    [[nodiscard]] glm::ivec2 size() const;

    void setTitle(const std::string& wanted);
    [[nodiscard]] static KeyboardLayout keyboard(); // As it is now: the user may switch layouts at any time.
    [[nodiscard]] glm::ivec2 pixels() const;        // 0 by 0 while minimised, on some systems.
    [[nodiscard]] float contentScale() const;

private:
    void queueEvents();
    void queueMove(glm::dvec2 place);

    GLFWwindow* handle = nullptr;
    std::string title;
    std::vector<Event> events;
    double shortestFrame = 0; // Seconds.
    double lastPresented = 0;
};

} // namespace sinew
