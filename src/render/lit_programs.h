#pragma once

#include "model/material.h"
#include "render/program.h"

#include <map>

namespace sinew {

// What a model's shader does. A software renderer pays even for a branch that is not taken, so each is a definition.
enum ShaderFeature : unsigned {
    CutOutFeature = 1U << 0U, // A shader that may discard loses the early depth test.
    ByVertexFeature = 1U << 1U,
    TexturedFeature = 1U << 2U, // This and the next matter only by the vertex.
    ShadowedFeature = 1U << 3U,
    MetalFeature = 1U << 4U,
    ToonFeature = 1U << 5U,
    EmissiveMapFeature = 1U << 6U,
    ShadeMapFeature = 1U << 7U,
    NormalMapFeature = 1U << 8U,
    SurfaceMapFeature = 1U << 9U,
};

// The light quality reads only the base colour's map and the emissive one.
unsigned shaderFeaturesOf(const Material& material, Quality quality);

// The programs that draw a lit model. The commonest are compiled at once, and the others on first use.
class LitPrograms {
public:
    explicit LitPrograms(ShaderSet from);

    const Program& with(unsigned features);

private:
    ShaderSet shaders;
    std::map<unsigned, Program> compiled;
};

} // namespace sinew
