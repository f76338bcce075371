#pragma once

#include "render/canvas.h"
#include "render/model_pass.h"
#include "render/overlay_pass.h"
#include "render/shadow_map.h"

namespace sinew {

// Needs a current OpenGL 3.3 core context for as long as it lives. Throws GraphicsError.
class Renderer {
public:
    explicit Renderer(const ShaderSet& shaders);

    // Several views stand side by side, in order.
    void draw(std::span<const DrawList> views, const Canvas& canvas);

private:
    void drawView(const DrawList& list, const Canvas& canvas, int left, glm::ivec2 size);
    void drawPlane(const Program& program, float height) const;

    ModelPass models;
    OverlayPass overlay;
    ShadowMap shadowMap;
    Program sky;
    Program ground;
    Program water;
    GlTexture noise;
    GlBuffer frameBlock;
    GlVertexArray noVertices;
};

} // namespace sinew
