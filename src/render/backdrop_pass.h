#pragma once

#include "render/draw_list.h"
#include "render/program.h"

namespace sinew {

// Draws the ground, the sky and the water. With Quality::Light they are grids that are lit per vertex.
class BackdropPass {
public:
    explicit BackdropPass(const ShaderSet& shaders);

    void drawGroundAndSky(const Environment& around, vec3 eye) const;
    void drawWater(const Environment& around) const; // The caller must enable blending.

private:
    void draw(const Program& program, float height) const;

    bool light; // Whether the quality is Quality::Light.
    Program sky;
    Program ground;
    Program water;
    GlVertexArray noVertices; // Empty, since the shaders compute their own vertices.
};

} // namespace sinew
