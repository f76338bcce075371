#include "cli/console.h"
#include "cli/film.h"
#include "cli/progress_line.h"
#include "formats/file/folders.h"
#include "formats/file/image_file.h"
#include "formats/scene/scene_file.h"
#include "formats/take/take_file.h"
#include "motion/core/input_error.h"
#include "platform/offscreen.h"
#include "take/journal.h"
#include "take/resimulation.h"
#include "text/text.h"
#include "view/reach_overlay.h"
#include "view/scene_view.h"

#include <fmt/format.h>

namespace sinew {
namespace {

constexpr int maxSide = 8192;
constexpr double defaultSeconds = 5; // Of a scene's video.

glm::ivec2 parseSize(const std::string& text) {
    const size_t cross = text.find_first_of("xX");
    const glm::dvec2 size(parseNumber(text.substr(0, cross)).value_or(0),
                          cross == std::string::npos ? 0 : parseNumber(text.substr(cross + 1)).value_or(0));
    if (size != glm::clamp(glm::round(size), 16.0, double{maxSide}))
        throw InputError(
            fmt::format("--size must be like 1280x720, with sides from 16 to {}, not \"{}\"", maxSide, text));
    return size;
}

struct Footage {
    Take take;
    TickRange range;
};

// For a video, this also finds a missing ffmpeg or a GIF that is too long.
void checkOutput(const Path& path, const VideoFormat& format, std::int64_t ticks) {
    if (isVideoName(path))
        const VideoWriter discarded(path, format, std::llround(secondsOf(ticks) * format.framesPerSecond));
    else
        checkWritable(path);
}

// Simulates the scene on autopilot.
Footage footageOfScene(const RenderOptions& options, const VideoFormat& format, Progress& progress,
                       Warnings& warnings) {
    const auto scene = openScene(options, warnings);
    SandboxWorld world = makeWorld(*scene, withSettings(*scene, scene->params, options.settings));
    const std::int64_t first = std::llround(options.span.time * ticksPerSecond);
    const std::int64_t end = first + (isVideoName(options.output)
                                          ? std::llround(options.span.seconds.value_or(defaultSeconds) * ticksPerSecond)
                                          : 1);
    checkOutput(options.output, format, end - first);
    Journal journal(scene);
    while (world.tick < end) {
        progress.report(0, 1);
        if (world.tick >= first)
            journal.note(world, {}, {});
        step(*scene, {}, {}, world);
    }
    return {journal.take(), {0, end - first}};
}

// The stored frames, unless a setting changes the motion.
Footage footageOfTake(const RenderOptions& options, const VideoFormat& format, Progress& progress, Warnings& warnings) {
    const Take take = readTake(options, Meshes::Load, warnings);
    const std::vector<Setting> changes = parseSettings(*take.scene, take.start.params, options.settings);
    const TickRange range = rangeOf(take, options.span);
    checkOutput(options.output, format, range.size());
    return {affectMotion(changes) ? resimulate(take, {changes}, progress) : take, range};
}

} // namespace

int runRender(const RenderOptions& options) {
    const bool video = isVideoName(options.output);
    if (!video && lowerCase(Path(options.output).extension().string()) != ".png")
        throw InputError(fmt::format("--output must end in .png, .mp4 or .gif, and \"{}\" does not", options.output));
    VideoFormat format = usualFormatFor(options.output);
    format.size = options.size.empty() ? format.size : parseSize(options.size);
    format.framesPerSecond = options.framesPerSecond.value_or(format.framesPerSecond);

    runWithProgress("Drawing", [&](Progress& progress) {
        Warnings warnings;
        const auto [take, range] =
            (isTakeFile(options.source) ? footageOfTake : footageOfScene)(options, format, progress, warnings);
        const Params params = withSettings(*take.scene, take.paramsAt(range.first), options.settings);
        printWarnings(warnings);
        const OffscreenContext context;
        const Quality quality = options.quality == "light" ? Quality::Light : Quality::Full;
        Renderer renderer({dataFolder() / "shaders", quality});
        if (video) {
            Film film(std::make_shared<const Take>(take), range, params.show, {}, options.output, format,
                      samplesFor(quality));
            while (film.drawNext(renderer))
                progress.report(film.share(), 1);
            return;
        }
        const Canvas canvas(format.size, samplesFor(quality));
        const Frame& frame = take.at(range.first).frame;
        std::array views{drawListOf(*take.scene, frame, params, fixedCamera(*take.scene, frame), options.span.time)};
        if (params.show.map != MapColouring::Off && take.scene->firstStriker() >= 0)
            addReachMap(makeReachMap(*take.scene, params, progress), frame, views[0].overlay);
        renderer.draw(views, canvas);
        writeFile(options.output, encodePng(canvas.read()));
    });
    return Done;
}

} // namespace sinew
