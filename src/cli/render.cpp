#include "cli/commands.h"
#include "cli/console.h"
#include "io/folders.h"
#include "io/image_file.h"
#include "io/scene_file.h"
#include "io/take_file.h"
#include "motion/input_error.h"
#include "render/offscreen.h"
#include "render/renderer.h"
#include "sim/number_text.h"
#include "sim/suggest.h"
#include "take/resimulation.h"
#include "view/camera_rig.h"
#include "view/scene_view.h"

#include <fmt/format.h>

namespace sinew {
namespace {

constexpr int longestSide = 8192;

struct Moment {
    std::shared_ptr<const Scene> scene;
    Frame frame;
    Params params;
};

glm::ivec2 parseSize(const std::string& text) {
    const size_t cross = text.find_first_of("xX");
    const glm::dvec2 size(parseNumber(text.substr(0, cross)).value_or(0),
                          cross == std::string::npos ? 0 : parseNumber(text.substr(cross + 1)).value_or(0));
    if (size != glm::clamp(glm::round(size), 16.0, double{longestSide}))
        throw InputError(
            fmt::format("--size must be like 1280x720, with sides from 16 to {}, not \"{}\"", longestSide, text));
    return size;
}

Moment momentOfScene(const RenderOptions& options, std::int64_t tick, Warnings& warnings) {
    const auto scene = openScene(options.source, warnings);
    World world = makeWorld(*scene, withSettings(scene->spec, scene->params, options.settings));
    while (world.tick <= tick)
        step(*scene, {}, {}, world);
    return {scene, world.frame, world.params};
}

// The stored frame, unless a setting changes the motion.
Moment momentOfTake(const RenderOptions& options, std::int64_t tick, Warnings& warnings) {
    const Take take = readTake(options.source, Meshes::Load, warnings);
    if (tick > take.size())
        throw InputError(fmt::format("--time: {} lasts only {:.2f} s", options.source,
                                     static_cast<double>(take.size()) / ticksPerSecond));
    tick = std::min(tick, take.size() - 1);
    const std::vector<Setting> changes = parseSettings(take.scene->spec, take.start.params, options.settings);
    if (!affectMotion(changes))
        return {take.scene, take.at(tick).frame, withSettings(take.scene->spec, take.paramsAt(tick), options.settings)};
    Resimulation run(take, changes);
    for (std::int64_t done = 0; done <= tick; ++done)
        run.advance();
    return {take.scene, run.world().frame, run.world().params};
}

} // namespace

int runRender(const RenderOptions& options) {
    if (lowerCase(Path(options.output).extension().string()) != ".png")
        throw InputError(fmt::format("--output must end in .png, and \"{}\" does not", options.output));
    const glm::ivec2 size = parseSize(options.size);
    Warnings warnings;
    const std::int64_t tick = std::llround(options.time * ticksPerSecond);
    const Moment moment = (isTakeFile(options.source) ? momentOfTake : momentOfScene)(options, tick, warnings);
    OutputFile file(options.output);
    printWarnings(warnings);

    const OffscreenContext context;
    const Canvas canvas(size, samplesFor(Quality::Full));
    const std::array views{
        drawListOf(*moment.scene, moment.frame, moment.params, fixedCamera(*moment.scene, moment.frame), options.time)};
    Renderer({dataFolder() / "shaders"}).draw(views, canvas);
    file.write(encodePng(canvas.read()));
    file.commit();
    return Done;
}

} // namespace sinew
