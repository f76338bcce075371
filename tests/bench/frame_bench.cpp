#include "bench/benchmarks.h"
#include "io/folders.h"
#include "io/scene_file.h"
#include "render/offscreen.h"
#include "render/renderer.h"
#include "sim/world.h"
#include "view/camera_rig.h"
#include "view/scene_view.h"

#include <fmt/format.h>

namespace sinew {

// The peer is the same meshes, skinned and lit with the light shaders, with no shadow, ground, water, sky or overlay.
void benchFrame() {
    Warnings warnings;
    const auto scene = openScene("jetty", warnings);
    const World world = makeWorld(*scene, scene->params);
    const std::array views{drawListOf(*scene, world.frame, world.params, fixedCamera(*scene, world.frame), 0)};
    const glm::ivec2 size(1280, 720);
    const OffscreenContext context;
    const ShaderSet light{dataFolder() / "shaders", Quality::Light};
    Renderer lightRenderer(light);
    Renderer fullRenderer({light.folder, Quality::Full});
    ModelPass meshes(light);
    const Canvas plain(size, samplesFor(Quality::Light));
    const Canvas smoothed(size, samplesFor(Quality::Full));
    const auto whole = [&](Renderer& renderer, const Canvas& canvas) {
        renderer.draw(views, canvas);
        glFinish();
    };
    const mat4 toClip = views[0].camera.projection(16.0F / 9) * views[0].camera.view();
    const auto bare = [&](auto draw) {
        plain.bind();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        meshes.prepare(views[0].instances);
        (meshes.*draw)(toClip);
        glFinish();
    };
    const std::vector<double> seconds =
        bestSeconds({[&] { whole(fullRenderer, smoothed); }, [&] { whole(lightRenderer, plain); },
                     [&] { bare(&ModelPass::drawLit); }, [&] { bare(&ModelPass::drawDepth); }},
                    12);
    fmt::print("`jetty` at 1280x720, on {}\n\n| Frame | Time, ms | Bare = 1 |\n|---|---|---|\n",
               reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    for (size_t index = 0; const char* name : {"Full", "Light", "Bare meshes", "Their depth alone"}) {
        fmt::print("| {} | {:.1f} | {:.2f} |\n", name, 1000 * seconds[index], seconds[index] / seconds[2]);
        ++index;
    }
    fmt::print("\nGoal: light at 2 or less.\n");
}

} // namespace sinew
