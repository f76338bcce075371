#pragma once

#include <stdexcept>

namespace sinew {

// Rendering is not possible: no display, no OpenGL 3.3, or a driver that refuses a shader or a framebuffer.
class GraphicsError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace sinew
