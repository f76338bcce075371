#pragma once

#include "render/draw_list.h"
#include "render/gpu_model.h"
#include "render/lit_programs.h"

#include <map>

namespace sinew {

// Skins models on the GPU and draws them, lit or as shadow casters.
class ModelPass {
public:
    explicit ModelPass(const ShaderSet& shaders);

    // Uploads this frame's matrices and any model not seen before. `instances` must last until the frame is drawn.
    void prepare(std::span<const Instance> instances);

    // Each culls the instances that lie outside the view.
    void drawDepth(const mat4& worldToClip);
    void drawLit(const mat4& worldToClip);
    void drawFading(const mat4& worldToClip); // From back to front. The caller must enable blending.

private:
    enum class Layer { Solid, CutOut, Fading };

    struct Prepared {
        const Instance* instance;
        GpuModel* gpu;
        int firstBinding; // Where its matrices start in `rows`.
        float radius;     // Of its bounding sphere at rest, in metres.
    };

    struct Piece {
        const Prepared* item;
        size_t mesh;

        [[nodiscard]] const Material& material() const { return item->instance->model->meshes[mesh].material; }
    };

    void gather(const mat4& worldToClip, Layer layer); // Fills `pieces`.
    void drawPieces(const mat4& worldToClip, Layer layer);
    [[nodiscard]] bool hasShadows(const Prepared& item) const;
    [[nodiscard]] unsigned featuresOf(const Piece& piece, Layer layer) const;
    void drawPiece(const Program& program, const mat4& worldToClip, const Piece& piece) const;
    static bool isIn(Layer layer, const Instance& instance, size_t meshIndex);
    void setCoverage(const Program& program, const Piece& piece, Layer layer) const;
    static void setSurface(const Program& program, const Piece& piece, unsigned features);

    Quality quality;
    Program depth;
    Program cutOutDepth;
    LitPrograms lit;
    GlTexture white;
    GlBuffer rowBuffer;
    GlTexture rowTexture;
    std::vector<glm::mat3x4> rows; // Every skinning matrix of the frame, to world space, as three rows.
    std::vector<Prepared> prepared;
    std::vector<Piece> pieces; // Those of the layer that is being drawn.
    std::map<std::weak_ptr<const Model>, GpuModel, std::owner_less<>> uploaded;
};

} // namespace sinew
