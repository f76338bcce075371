#pragma once

#include "render/backdrop_pass.h"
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

    ModelPass models;
    OverlayPass overlay;
    ShadowMap shadowMap;
    BackdropPass backdrop;
    GlTexture noise;
    GlBuffer frameBlock;
};

} // namespace sinew
