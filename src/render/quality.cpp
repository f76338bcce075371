#include "render/quality.h"

#include <glad/gl.h>

namespace sinew {

Quality suitableQuality() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name.starts_with("llvmpipe") || name.starts_with("softpipe") ? Quality::Light : Quality::Full;
}

} // namespace sinew
