#include "render/lit_programs.h"

namespace sinew {
namespace {

std::string definitionsOf(unsigned features) {
    constexpr std::array names{"CUT_OUT", "BY_VERTEX",    "TEXTURED",  "SHADOWED",   "METAL",
                               "TOON",    "EMISSIVE_MAP", "SHADE_MAP", "NORMAL_MAP", "SURFACE_MAP"};
    std::string definitions;
    for (size_t bit = 0; bit < names.size(); ++bit)
        if ((features >> bit & 1U) != 0)
            definitions.append("#define ").append(names[bit]).append("\n");
    return definitions;
}

} // namespace

unsigned shaderFeaturesOf(const Material& material, Quality quality) {
    unsigned features = 0;
    const auto add = [&](bool needed, ShaderFeature feature) { features |= needed ? feature : 0U; };
    const bool full = quality == Quality::Full;
    const bool hasSurfaceMap = material.surfaceMap.image >= 0;
    add(material.metallic > 0 && (hasSurfaceMap ? full : material.roughness < 1), MetalFeature);
    add(material.toon.has_value(), ToonFeature);
    add(material.emissiveMap.image >= 0, EmissiveMapFeature);
    add(full && material.shadeMap.image >= 0, ShadeMapFeature);
    add(full && material.normalMap.image >= 0, NormalMapFeature);
    add(full && hasSurfaceMap, SurfaceMapFeature);
    return features;
}

LitPrograms::LitPrograms(ShaderSet from) : shaders(std::move(from)) {
    with(0);
    with(CutOutFeature);
    if (shaders.quality == Quality::Light)
        with(ByVertexFeature | ShadowedFeature);
}

const Program& LitPrograms::with(unsigned features) {
    if (const auto found = compiled.find(features); found != compiled.end())
        return found->second;
    const bool byVertex = (features & ByVertexFeature) != 0;
    const std::vector vertexFiles =
        byVertex ? std::vector{"skinning.glsl", "lighting.glsl", "material.glsl", "light/model.vert"}
                 : std::vector{"skinning.glsl", "model.vert"};
    const std::vector fragmentFiles = byVertex ? std::vector{"lighting.glsl", "light/model.frag"}
                                               : std::vector{"lighting.glsl", "material.glsl", "model.frag"};
    return compiled.try_emplace(features, shaders, vertexFiles, fragmentFiles, definitionsOf(features)).first->second;
}

} // namespace sinew
