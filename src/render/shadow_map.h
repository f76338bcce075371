#pragma once

#include "render/camera.h"
#include "render/gl_object.h"
#include "render/quality.h"

namespace sinew {

// The shadow map's orthographic projection, which covers the area that the camera looks at.
struct SunView {
    mat4 worldToClip{1};
    float texel = 0; // The width of one texel, in metres.
};

class ShadowMap {
public:
    explicit ShadowMap(Quality quality);

    [[nodiscard]] SunView fit(const Camera& camera, vec3 toSun) const;

    // Binds its framebuffer and clears it.
    void beginDrawing() const;
    void bindForReading() const { bindTexture(ShadowUnit, GL_TEXTURE_2D, depth); }

private:
    int side; // Texels.
    GlTexture depth;
    GlFramebuffer target;
};

} // namespace sinew
