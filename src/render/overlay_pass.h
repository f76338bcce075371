#pragma once

#include "render/draw_list.h"
#include "render/program.h"

namespace sinew {

// Draws strokes and fills over a finished picture, against its depth.
class OverlayPass {
public:
    explicit OverlayPass(const ShaderSet& shaders);

    void draw(const Overlay& overlay) const;

private:
    void drawStrokes(const std::vector<Stroke>& strokes, GLenum depthTest, float opacity) const;

    Program stroke;
    Program fill;
    GlBuffer buffer;
    GlVertexArray strokeLayout;
    GlVertexArray fillLayout;
};

} // namespace sinew
