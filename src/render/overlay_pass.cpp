#include "render/overlay_pass.h"

namespace sinew {

OverlayPass::OverlayPass(const ShaderSet& shaders)
    : stroke(shaders, {"stroke.vert"}, {"stroke.frag"}), fill(shaders, {"fill.vert"}, {"fill.frag"}) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBindVertexArray(strokeLayout);
    describeAttribute(0, &Stroke::from, 1);
    describeAttribute(1, &Stroke::to, 1);
    describeAttribute(2, &Stroke::colour, 1);
    describeAttribute(3, &Stroke::radii, 1);
    glBindVertexArray(fillLayout);
    describeAttribute(0, &FillCorner::position);
    describeAttribute(1, &FillCorner::colour);
}

void OverlayPass::draw(const Overlay& overlay) const {
    fill.use();
    glBindVertexArray(fillLayout);
    fillBuffer(GL_ARRAY_BUFFER, buffer, overlay.fills, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(overlay.fills.size()));

    stroke.use();
    glBindVertexArray(strokeLayout);
    constexpr float hiddenOpacity = 0.15F;
    drawStrokes(overlay.strokes, GL_GREATER, hiddenOpacity);
    drawStrokes(overlay.strokes, GL_LEQUAL, 1);
    drawStrokes(overlay.onTop, GL_ALWAYS, 1);
}

void OverlayPass::drawStrokes(const std::vector<Stroke>& strokes, GLenum depthTest, float opacity) const {
    fillBuffer(GL_ARRAY_BUFFER, buffer, strokes, GL_STREAM_DRAW);
    stroke.set("opacity", opacity);
    glDepthFunc(depthTest);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(strokes.size()));
}

} // namespace sinew
