#include "render/model_pass.h"

namespace sinew {
namespace {

constexpr float poseBoundsScale = 1.25F; // A posed mesh may reach this much further from its origin than at rest.

constexpr float landscapeRadius = 40; // Metres. With Quality::Light, a larger model has no shadows.

// For a blended material: texels above the first alpha are drawn as opaque, and those below the second are discarded.
constexpr float opaqueAlpha = 0.9F;
constexpr float invisibleAlpha = 0.01F;

float opacityOf(const Instance& instance, size_t meshIndex) {
    return instance.opacities.empty() ? 1 : instance.opacities[meshIndex];
}

// Tests a sphere against the four side planes of the frustum.
bool touchesView(const mat4& worldToClip, vec3 centre, float radius) {
    const mat4 rows = glm::transpose(worldToClip);
    for (const vec4 side : {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]})
        if (glm::dot(side, vec4(centre, 1)) < -radius * glm::length(vec3(side)))
            return false;
    return true;
}

} // namespace

ModelPass::ModelPass(const ShaderSet& shaders)
    : quality(shaders.quality), depth(shaders, {"skinning.glsl", "model.vert"}, {"shadow.frag"}),
      cutOutDepth(shaders, {"skinning.glsl", "model.vert"}, {"shadow.frag"}, "#define CUT_OUT"),
      solid(shaders, {"skinning.glsl", "model.vert"}, {"lighting.glsl", "model.frag"}),
      cutOut(shaders, {"skinning.glsl", "model.vert"}, {"lighting.glsl", "model.frag"}, "#define CUT_OUT"),
      white(uploadImage({1, 1, {255, 255, 255, 255}})) {
    if (quality == Quality::Light)
        for (const char* definitions :
             {"", "#define TEXTURED", "#define SHADOWED", "#define TEXTURED\n#define SHADOWED"})
            litByVertex.emplace_back(shaders, std::vector{"skinning.glsl", "lighting.glsl", "light/model.vert"},
                                     std::vector{"lighting.glsl", "light/model.frag"}, definitions);
}

void ModelPass::prepare(std::span<const Instance> instances) {
    std::erase_if(uploaded, [](const auto& entry) { return entry.first.expired(); });
    rows.clear();
    prepared.clear();
    for (const Instance& instance : instances) {
        GpuModel& gpu = uploaded.try_emplace(instance.model, *instance.model, quality).first->second;
        prepared.push_back(
            {&instance, &gpu, static_cast<int>(rows.size()), gpu.radius * glm::length(instance.toWorld[0])});
        for (const mat4& matrix : instance.skinning.empty() ? gpu.restSkinning : instance.skinning)
            rows.emplace_back(glm::transpose(instance.toWorld * matrix));
    }
    fillBuffer(GL_TEXTURE_BUFFER, rowBuffer, rows, GL_STREAM_DRAW);
    bindTexture(BindingUnit, GL_TEXTURE_BUFFER, rowTexture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, rowBuffer);
}

void ModelPass::drawDepth(const mat4& worldToClip) const {
    draw(depth, worldToClip, Layer::Solid);
    draw(cutOutDepth, worldToClip, Layer::CutOut);
}

void ModelPass::drawLit(const mat4& worldToClip) const {
    draw(solid, worldToClip, Layer::Solid);
    draw(cutOut, worldToClip, Layer::CutOut);
}

void ModelPass::drawFading(const mat4& worldToClip) const {
    draw(cutOut, worldToClip, Layer::Fading);
}

// The nearly opaque texels of a blended material are drawn as a cut-out, which keeps hair and leaves in depth order
// without sorting their triangles. The rest are blended over them.
bool ModelPass::isIn(Layer layer, const Instance& instance, size_t meshIndex) {
    const Material& material = instance.model->meshes[meshIndex].material;
    if (opacityOf(instance, meshIndex) < 1)
        return layer == Layer::Fading;
    if (material.blended)
        return layer != Layer::Solid;
    return layer == (instance.lowest || material.alphaCutoff > 0 ? Layer::CutOut : Layer::Solid);
}

// A landscape fills much of the picture, and lies mostly outside the sun's view.
bool ModelPass::hasShadows(const Prepared& item) const {
    return quality == Quality::Full || item.radius < landscapeRadius;
}

const Program& ModelPass::solidProgram(const Prepared& item, size_t meshIndex) const {
    if (quality == Quality::Full || item.instance->plain || !item.gpu->meshes[meshIndex].hasNormals)
        return solid;
    return litByVertex[(item.instance->model->meshes[meshIndex].material.image < 0 ? 0 : 1) +
                       (hasShadows(item) ? 2 : 0)];
}

void ModelPass::draw(const Program& usual, const mat4& worldToClip, Layer layer) const {
    const bool casting = &usual == &depth || &usual == &cutOutDepth;
    for (const Prepared& item : prepared) {
        if (!touchesView(worldToClip, item.instance->toWorld[3], poseBoundsScale * item.radius) ||
            (casting && !hasShadows(item)))
            continue;
        const std::vector<Mesh>& meshes = item.instance->model->meshes;
        for (size_t index = 0; index < meshes.size(); ++index) {
            if (meshes[index].indices.empty() || !isIn(layer, *item.instance, index))
                continue;
            const Program& program = &usual == &solid ? solidProgram(item, index) : usual;
            program.use();
            program.set("toClip", worldToClip);
            program.set("firstBinding", item.firstBinding);
            program.set("eightJoints", static_cast<int>(!meshes[index].moreInfluences.empty()));
            if (&program != &depth)
                setMaterial(program, item, index, layer);
            drawMesh(item, index, &program == &depth);
        }
        if (quality == Quality::Light &&
            &usual == &solid) // A software renderer then rasterises this model while the next is set up.
            glFlush();
    }
    glDisable(GL_CULL_FACE);
    glBindSampler(ColourUnit, 0);
}

void ModelPass::drawMesh(const Prepared& item, size_t meshIndex, bool coarsely) const {
    const Mesh& mesh = item.instance->model->meshes[meshIndex];
    GpuMesh& gpu = item.gpu->meshes[meshIndex];
    const std::vector<float>& weights = item.instance->morphWeights;
    gpu.morph(mesh, weights.empty() ? item.instance->model->morphWeights : weights);
    // A mirror reverses the winding of the triangles.
    glFrontFace(glm::determinant(mat3(rows[item.firstBinding + mesh.vertices[0].bindings.x])) < 0 ? GL_CW : GL_CCW);
    (mesh.material.doubleSided ? glDisable : glEnable)(GL_CULL_FACE);
    glBindVertexArray(gpu.layout);
    const bool coarse = coarsely && gpu.coarseCount > 0;
    glDrawElements(GL_TRIANGLES, coarse ? gpu.coarseCount : static_cast<GLsizei>(mesh.indices.size()), GL_UNSIGNED_INT,
                   bufferOffset(coarse ? mesh.indices.size() * sizeof(std::uint32_t) : 0));
}

void ModelPass::setMaterial(const Program& program, const Prepared& item, size_t meshIndex, Layer layer) const {
    const Material& material = item.instance->model->meshes[meshIndex].material;
    bindTexture(ColourUnit, GL_TEXTURE_2D, material.image < 0 ? white : item.gpu->images[material.image]);
    glBindSampler(ColourUnit, item.gpu->meshes[meshIndex].sampler);
    const vec3 meshTint = item.instance->meshTints.empty() ? vec3(1) : item.instance->meshTints[meshIndex];
    program.set("baseColour", material.colour * vec4(item.instance->tint * meshTint, 1));
    program.set("plainColour", vec4(item.instance->tint, item.instance->plain ? 1 : 0));
    program.set("opacity", opacityOf(*item.instance, meshIndex));
    program.set("lowest", item.instance->lowest.value_or(-1e9F));
    program.set("roughness", material.roughness);
    program.set("alphaCutoff", !material.blended        ? material.alphaCutoff
                               : layer == Layer::Fading ? invisibleAlpha
                                                        : opaqueAlpha);
    program.set("blended", static_cast<int>(material.blended && layer == Layer::Fading));
    program.set("doubleSided", static_cast<int>(material.doubleSided));
    program.set("unlit", static_cast<int>(material.unlit));
}

} // namespace sinew
