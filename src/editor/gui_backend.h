#pragma once

#include "editor/commands/event.h"

#include <deque>
#include <filesystem>

namespace sinew {

// Dear ImGui's context, its input and its drawing. Needs the window.
class GuiBackend {
public:
    explicit GuiBackend(std::filesystem::path font);
    ~GuiBackend();
    GuiBackend(const GuiBackend&) = delete;
    GuiBackend& operator=(const GuiBackend&) = delete;

    void setScale(float wanted); // Between frames. It also adds any glyphs that the last frame lacked.
    void queue(const Event& event);
    [[nodiscard]] bool hasQueuedEvents() const { return !waiting.empty(); }
    void beginFrame(vec2 pixels, double frameSeconds);
    static void endFrame();

    // As of the last frame.
    static bool wantsKeys();
    static bool hasPopup();

private:
    void feedEvents();

    std::filesystem::path fontFile;
    float scale = 0;
    std::deque<Event> waiting;
};

} // namespace sinew
