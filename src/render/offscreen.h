#pragma once

namespace sinew {

// An OpenGL 3.3 core context with no window and no display server, current while it lives. Throws GraphicsError.
class OffscreenContext {
public:
    OffscreenContext();
    ~OffscreenContext();
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;

private:
    void* display;
};

} // namespace sinew
