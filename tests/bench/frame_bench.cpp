#include "bench/benchmarks.h"
#include "formats/file/folders.h"
#include "formats/scene/scene_file.h"
#include "platform/offscreen.h"
#include "render/renderer.h"
#include "sandbox/sandbox_world.h"
#include "view/camera_rig.h"
#include "view/scene_view.h"

#include <fmt/format.h>

namespace sinew {
namespace {

// The peer: the same meshes, skinned, under one lamp. It has no shadow, ground, water, sky, haze or overlay.
class BareDraw {
public:
    BareDraw(const ShaderSet& shaders, const DrawList& drawn, const std::string& definitions)
        : list(drawn), program(shaders, {SINEW_BENCH "/bare.vert"}, {SINEW_BENCH "/bare.frag"}, definitions) {
        for (const Instance& instance : list.instances)
            models.emplace_back(*instance.model, shaders.quality);
    }

    void draw(const Canvas& canvas) const {
        canvas.bind();
        glViewport(0, 0, canvas.size().x, canvas.size().y);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_CULL_FACE);
        glFrontFace(GL_CCW);
        program.use();
        program.set("toClip", list.camera.projection(16.0F / 9) * list.camera.view());
        for (size_t index = 0; index < models.size(); ++index)
            drawInstance(list.instances[index], models[index]);
        glDisable(GL_CULL_FACE);
    }

private:
    void drawInstance(const Instance& instance, const GpuModel& model) const {
        std::vector<glm::mat3x4> rows;
        for (const mat4& matrix : instance.skinning.empty() ? model.restSkinning : instance.skinning)
            rows.emplace_back(glm::transpose(instance.toWorld * matrix));
        fillBuffer(GL_TEXTURE_BUFFER, rowBuffer, rows, GL_STREAM_DRAW);
        bindTexture(BindingUnit, GL_TEXTURE_BUFFER, rowTexture);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, rowBuffer);
        for (size_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
            const Material& material = instance.model->meshes[mesh].material;
            program.set("baseColour", material.colour);
            bindTexture(ColourUnit, GL_TEXTURE_2D,
                        material.colourMap.image < 0 ? white : model.images[material.colourMap.image]);
            glBindSampler(ColourUnit, model.meshes[mesh].sampler);
            glBindVertexArray(model.meshes[mesh].layout);
            glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(instance.model->meshes[mesh].indices.size()),
                           GL_UNSIGNED_INT, nullptr);
        }
    }

    const DrawList& list;
    Program program;
    std::vector<GpuModel> models;
    GlTexture white = uploadImage({1, 1, {255, 255, 255, 255}});
    GlBuffer rowBuffer;
    GlTexture rowTexture;
};

} // namespace

void benchFrame() {
    Warnings warnings;
    const auto scene = openScene("jetty", warnings);
    const SandboxWorld world = makeWorld(*scene, scene->params);
    const std::array views{drawListOf(*scene, world.frame, world.params, fixedCamera(*scene, world.frame), 0)};
    const glm::ivec2 size(1280, 720);
    const OffscreenContext context;
    const ShaderSet light{dataFolder() / "shaders", Quality::Light};
    Renderer lightRenderer(light);
    Renderer fullRenderer({light.folder, Quality::Full});
    const BareDraw coloured(light, views[0], "#define COLOURED");
    const BareDraw grey(light, views[0], "");
    const Canvas plain(size, samplesFor(Quality::Light));
    const Canvas smoothed(size, samplesFor(Quality::Full));
    const auto whole = [&](Renderer& renderer, const Canvas& canvas) {
        renderer.draw(views, canvas);
        glFinish();
    };
    const auto bare = [&](const BareDraw& peer) {
        peer.draw(plain);
        glFinish();
    };
    const std::vector<double> seconds =
        bestSeconds({[&] { whole(fullRenderer, smoothed); }, [&] { whole(lightRenderer, plain); },
                     [&] { bare(coloured); }, [&] { bare(grey); }},
                    40);
    fmt::print("`jetty` at 1280x720, on {}\n\n| Frame | Time, ms | Bare = 1 |\n|---|---|---|\n",
               reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    for (size_t index = 0; const char* name : {"Full", "Light", "Bare", "Bare, in plain grey"}) {
        fmt::print("| {} | {:.1f} | {:.2f} |\n", name, 1000 * seconds[index], seconds[index] / seconds[2]);
        ++index;
    }
    fmt::print("\nGoal: light at 2 or less.\n");
}

} // namespace sinew
