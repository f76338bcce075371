#pragma once

#include "model/model.h"
#include "render/gl_object.h"

namespace sinew {

// The framebuffer that a picture is drawn into, for the window and for files alike. Throws GraphicsError.
class Canvas {
public:
    // `samples` is cut to what the driver offers; 0 is no anti-aliasing.
    Canvas(glm::ivec2 sizeInPixels, int samples);

    [[nodiscard]] glm::ivec2 size() const { return pixels; }
    void bind() const { glBindFramebuffer(GL_FRAMEBUFFER, drawn); }

    // `corner` is in pixels from the window's bottom left. It leaves the window as the target of drawing.
    void copyToWindow(glm::ivec2 corner) const;

    [[nodiscard]] Image read() const;

private:
    void resolve() const;

    glm::ivec2 pixels;
    int sampleCount = 0;
    GlRenderbuffer colour;
    GlRenderbuffer depth;
    GlRenderbuffer resolvedColour;
    GlFramebuffer drawn;
    GlFramebuffer resolved;
};

} // namespace sinew
