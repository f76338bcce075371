#include "render/shadow_map.h"

namespace sinew {

ShadowMap::ShadowMap(Quality quality) : side(quality == Quality::Full ? 2048 : 1024) {
    bindForReading();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, side, side, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

SunView ShadowMap::fit(const Camera& camera, vec3 toSun) const {
    // The size changes in steps of sqrt(2), and the centre snaps to whole texels, so that edges do not crawl as the
    // camera moves.
    const float wanted = glm::distance(camera.eye, camera.lookAt) + 1;
    const float radius = std::exp2(std::ceil(2 * std::log2(wanted)) / 2);
    const float texel = 2 * radius / static_cast<float>(side);
    const mat4 toSunSpace = glm::mat4_cast(glm::conjugate(lookRotation(toSun, upAxis)));
    const vec3 centre = glm::round(vec3(toSunSpace * vec4(camera.lookAt, 1)) / texel) * texel;
    return {glm::ortho(-radius, radius, -radius, radius, -3 * radius, 3 * radius) * glm::translate(mat4(1), -centre) *
                toSunSpace,
            texel};
}

void ShadowMap::beginDrawing() const {
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glViewport(0, 0, side, side);
    glClear(GL_DEPTH_BUFFER_BIT);
}

} // namespace sinew
