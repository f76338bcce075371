#pragma once

#include "platform/graphics_error.h"

namespace sinew {

// An OpenGL 3.3 core context with nothing on screen, current while it lives. With EGL it needs no display server;
// in a build without, it is a hidden window's. Throws GraphicsError.
class OffscreenContext {
public:
    OffscreenContext();
    ~OffscreenContext();
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;

private:
    void* handle;
};

} // namespace sinew
