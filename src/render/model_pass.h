#pragma once

#include "render/draw_list.h"
#include "render/gpu_model.h"
#include "render/program.h"

#include <deque>
#include <map>

namespace sinew {

// Skins models on the GPU and draws them, lit or as shadow casters.
class ModelPass {
public:
    explicit ModelPass(const ShaderSet& shaders);

    // Uploads this frame's matrices and any model not seen before. `instances` must last until the frame is drawn.
    void prepare(std::span<const Instance> instances);

    // Each culls the instances that lie outside the view.
    void drawDepth(const mat4& worldToClip) const;
    void drawLit(const mat4& worldToClip) const;
    void drawFading(const mat4& worldToClip) const; // The caller must enable blending.

private:
    enum class Layer { Solid, CutOut, Fading };

    struct Prepared {
        const Instance* instance;
        GpuModel* gpu;
        int firstBinding; // Where its matrices start in `rows`.
        float radius;     // Of its bounding sphere at rest, in metres.
    };

    void draw(const Program& usual, const mat4& worldToClip, Layer layer) const;
    [[nodiscard]] bool hasShadows(const Prepared& item) const;
    [[nodiscard]] const Program& solidProgram(const Prepared& item, size_t meshIndex) const;
    void drawMesh(const Prepared& item, size_t meshIndex, bool coarsely) const;
    static bool isIn(Layer layer, const Instance& instance, size_t meshIndex);
    void setMaterial(const Program& program, const Prepared& item, size_t meshIndex, Layer layer) const;

    Quality quality;
    Program depth;
    Program cutOutDepth;
    Program solid;
    Program cutOut;                  // Apart from `solid`, since a shader that may discard loses the early depth test.
    std::deque<Program> litByVertex; // For Quality::Light: without and with a texture, then the same with shadows.
    GlTexture white;
    GlBuffer rowBuffer;
    GlTexture rowTexture;
    std::vector<glm::mat3x4> rows; // Every skinning matrix of the frame, to world space, as three rows.
    std::vector<Prepared> prepared;
    std::map<std::weak_ptr<const Model>, GpuModel, std::owner_less<>> uploaded;
};

} // namespace sinew
