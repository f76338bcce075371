#include "render/renderer.h"

#include "render/noise_image.h"

#include <glm/gtc/color_space.hpp>

namespace sinew {
namespace {

// The uniform block of shaders/common.glsl, which every program finds at its default binding, 0.
struct FrameBlock {
    mat4 worldToClip;
    mat4 clipToRay;
    mat4 worldToShadow;
    vec3 eye;
    float time;
    vec3 toSun;
    float shadowTexel;
    vec3 waterColour;
    float waterHeight;
    vec3 groundColour;
    float groundHeight;
    vec2 viewportSize;
    vec2 padding{0};
};

FrameBlock frameBlockFor(const DrawList& list, const ShadowMap& shadowMap, vec2 size) {
    const Environment& around = list.environment;
    const mat4 projection = list.camera.projection(size.x / size.y);
    const vec3 toSun = directionOr(around.toSun, upAxis);
    const SunView sun = shadowMap.fit(list.camera, toSun);
    return {.worldToClip = projection * list.camera.view(),
            .clipToRay = glm::inverse(projection * mat4(mat3(list.camera.view()))),
            .worldToShadow = sun.worldToClip,
            .eye = list.camera.eye,
            .time = around.time,
            .toSun = toSun,
            .shadowTexel = around.shadows ? sun.texel : 0,
            .waterColour = glm::convertSRGBToLinear(around.waterColour),
            .waterHeight = around.waterHeight.value_or(-1e6F),
            .groundColour = glm::convertSRGBToLinear(around.groundColour),
            .groundHeight = around.groundHeight,
            .viewportSize = size};
}

} // namespace

Renderer::Renderer(const ShaderSet& shaders)
    : models(shaders), overlay(shaders), shadowMap(shaders.quality), backdrop(shaders),
      noise(uploadImage(makeNoiseImage())) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, mipmapFilter(shaders.quality));
}

void Renderer::draw(std::span<const DrawList> views, const Canvas& canvas) {
    canvas.bind();
    glClear(GL_DEPTH_BUFFER_BIT);
    const auto edge = [&](size_t view) { return static_cast<int>(canvas.size().x * view / views.size()); };
    for (size_t view = 0; view < views.size(); ++view)
        if (edge(view + 1) > edge(view))
            drawView(views[view], canvas, edge(view), {edge(view + 1) - edge(view), canvas.size().y});
}

void Renderer::drawView(const DrawList& list, const Canvas& canvas, int left, glm::ivec2 size) {
    const std::array block{frameBlockFor(list, shadowMap, size)};
    fillBuffer(GL_UNIFORM_BUFFER, frameBlock, block, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, frameBlock);
    models.prepare(list.instances);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);

    if (list.environment.shadows) {
        shadowMap.beginDrawing();
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1.5F, 4); // A depth bias, against shadow acne.
        models.drawDepth(block[0].worldToShadow);
        glDisable(GL_POLYGON_OFFSET_FILL);
        glFlush();
    }

    canvas.bind();
    glViewport(left, 0, size.x, size.y);
    shadowMap.bindForReading();
    bindTexture(NoiseUnit, GL_TEXTURE_2D, noise);
    models.drawLit(block[0].worldToClip); // Nearest things first, so that fewer pixels are shaded twice.
    backdrop.drawGroundAndSky(list.environment, list.camera.eye);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_LESS); // Skips the texels that were already drawn as a cut-out.
    models.drawFading(block[0].worldToClip);
    glDepthFunc(GL_LEQUAL);
    backdrop.drawWater(list.environment);
    overlay.draw(list.overlay);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

} // namespace sinew
