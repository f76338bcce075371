#pragma once

#include "motion/core/math.h"

#include <glm/mat3x2.hpp>

#include <array>
#include <optional>
#include <string>

namespace sinew {

enum class Wrap { Repeat, Clamp, Mirror };

// A texture, and how it is read.
struct TextureMap {
    int image = -1;             // In Model::images, or for a surface or normal map in Model::dataImages; -1 for none.
    std::array<Wrap, 2> wrap{}; // Along u and v.
    bool pixelated = false;     // Whether it is magnified by the nearest texel.
    bool nearest = false;       // Whether it is minified so.
    bool mipmapped = true;
    glm::mat3x2 fromVertexUv{1}; // The identity for the base colour's map.
};

// MToon's two tones: the base colour in the sun, and this one out of it.
struct ToonShading {
    vec3 colour{1}; // Linear.
    // Over this range of the cosine between the normal and the sun, one tone gives way to the other.
    vec2 edge{-0.1F, 0.1F};
};

// Each map multiplies the factor that it goes with.
struct Material {
    std::string name;
    vec4 colour{1}; // Linear.
    TextureMap colourMap;
    float roughness = 1;   // 0 to 1.
    float metallic = 0;    // 0 to 1.
    TextureMap surfaceMap; // Roughness in green, and metal in blue.
    vec3 emissive{0};      // Linear.
    TextureMap emissiveMap;
    float normalScale = 1;
    TextureMap normalMap;
    std::optional<ToonShading> toon;
    TextureMap shadeMap;   // For the toon's second tone.
    float alphaCutoff = 0; // Texels with a lower alpha are discarded.
    int drawOrder = 0;     // Among a model's blended materials, a higher one is drawn later.
    bool doubleSided = false;
    bool blended = false; // Whether it uses alpha blending.
    bool unlit = false;
};

} // namespace sinew
