#include "render/canvas.h"

namespace sinew {
namespace {

void attach(GLenum place, GLuint buffer, GLenum format, glm::ivec2 size, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, buffer);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw GraphicsError("the driver cannot draw a picture of " + std::to_string(size.x) + "x" +
                            std::to_string(size.y));
}

void copyTo(GLuint target, glm::ivec2 corner, glm::ivec2 size) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    glBlitFramebuffer(0, 0, size.x, size.y, corner.x, corner.y, corner.x + size.x, corner.y + size.y,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
}

} // namespace

Canvas::Canvas(glm::ivec2 sizeInPixels, int samples) : pixels(sizeInPixels) {
    glGetIntegerv(GL_MAX_SAMPLES, &sampleCount);
    sampleCount = std::min(sampleCount, samples);
    bind();
    attach(GL_COLOR_ATTACHMENT0, colour, GL_RGBA8, pixels, sampleCount);
    attach(GL_DEPTH_ATTACHMENT, depth, GL_DEPTH_COMPONENT24, pixels, sampleCount);
    if (sampleCount > 0) {
        glBindFramebuffer(GL_FRAMEBUFFER, resolved);
        attach(GL_COLOR_ATTACHMENT0, resolvedColour, GL_RGBA8, pixels, 0);
    }
}

// Samples can be resolved only into the same format, which the window's may not be.
void Canvas::resolve() const {
    bind();
    if (sampleCount > 0)
        copyTo(resolved, {0, 0}, pixels);
}

void Canvas::copyToWindow(glm::ivec2 corner) const {
    resolve();
    copyTo(0, corner, pixels);
}

Image Canvas::read() const {
    resolve();
    const std::ptrdiff_t rowBytes = 4 * pixels.x;
    Image image{pixels.x, pixels.y, std::vector<std::uint8_t>(rowBytes * pixels.y)};
    glReadPixels(0, 0, pixels.x, pixels.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    const auto row = [&](int y) { return image.pixels.begin() + y * rowBytes; };
    for (int y = 0; y < pixels.y / 2; ++y)
        std::swap_ranges(row(y), row(y + 1), row(pixels.y - 1 - y));
    return image;
}

} // namespace sinew
