#pragma once

#include "render/draw_list.h"
#include "render/program.h"

namespace sinew {

// Draws the ground, the sky and the water. In the light quality they are grids, and are lit at their corners.
class BackdropPass {
public:
    explicit BackdropPass(const ShaderSet& shaders);

    void drawGroundAndSky(const Surroundings& around, vec3 eye) const;
    void drawWater(const Surroundings& around) const; // With blending on.

private:
    void draw(const Program& program, float height) const;

    bool light;
    Program sky;
    Program ground;
    Program water;
    GlVertexArray noVertices;
};

} // namespace sinew
