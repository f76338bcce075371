#include "editor/workbench.h"
#include "formats/csv/trace_csv.h"
#include "formats/export/bake.h"
#include "formats/export/header_export.h"
#include "formats/file/folders.h"
#include "formats/file/image_file.h"
#include "formats/file/output_file.h"
#include "formats/take/take_library.h"
#include "motion/core/input_error.h"
#include "text/text.h"

#include <fmt/format.h>

#include <utility>

// The members of Workbench that keep, open and export takes.
namespace sinew {

void Workbench::startJob(const std::string& label, std::function<Sequel(Progress&)> work) {
    if (job || film)
        throw InputError(fmt::format("wait for \"{}\" to end, or cancel it", jobLabel));
    jobLabel = label;
    job = std::make_unique<Task<Sequel>>(std::move(work));
}

void Workbench::finishJob() {
    const Sequel sequel = std::exchange(job, nullptr)->take();
    sequel(*this);
    listTakes();
}

void Workbench::listTakes() {
    panels.takes.takes = takesIn(takesFolder());
    if (session.recordedSeconds())
        std::erase(panels.takes.takes, Path(session.recordingFile().string() + ".part"));
}

void Workbench::showTakes() {
    if (session.isEditing())
        session.toggleEditing();
    panels.page = Panels::Page::Takes;
    listTakes();
}

void Workbench::announce(const Path& written) {
    panels.notices.tell("Wrote " + written.string());
    fmt::print("wrote {}\n", written.string());
}

void Workbench::stopRecording() {
    if (const auto path = session.stopRecording()) {
        announce(*path);
        listTakes();
        Warnings warnings;
        Take take = readTake(*path, Meshes::Skip, warnings);
        take.scene = session.snapshot().scene; // The same, but with its meshes.
        session.keepTake(std::make_shared<const Take>(std::move(take)));
        takeName = path->stem().string();
    }
}

void Workbench::saveTake(const Take& take, const std::string& name) {
    const Path path = newTakePath(takesFolder(), name);
    startJob("Saving the take", [take, path](Progress& progress) -> Sequel {
        writeTake(take, path, progress);
        return [path](Workbench& bench) { bench.announce(path); };
    });
}

void Workbench::saveRecent() {
    if (session.journal().ticks() == 0)
        throw InputError("nothing has been played yet");
    const auto take = std::make_shared<const Take>(session.journal().take());
    saveTake(*take, take->scene->spec.name);
    stopRecording();
    session.play(take);
    takeName = asFileName(take->scene->spec.name);
    constexpr int lastSeconds = 10; // What was odd has only just happened.
    session.review()->playback.seek(static_cast<double>(take->size() - lastSeconds * std::int64_t{ticksPerSecond}));
}

void Workbench::takeOver() {
    const Review* review = session.review();
    if (review == nullptr)
        return;
    session.review()->playback.paused = true;
    startJob("Catching up",
             [take = review->shown().take, tick = review->playback.tick()](Progress& progress) -> Sequel {
                 return [scene = take->scene, world = worldBefore(*take, tick + 1, progress)](Workbench& bench) {
                     bench.stopRecording();
                     bench.session.takeOver(scene, world);
                 };
             });
}

void Workbench::perform(const TakeRequest& request) {
    if (request.kind == TakeRequest::Kind::Rename)
        renameTake(request.path, request.name);
    else if (request.kind == TakeRequest::Kind::Delete)
        deleteTake(request.path);
    else
        startJob("Reading the take", [path = request.path](Progress& progress) -> Sequel {
            Warnings warnings;
            const auto take = std::make_shared<const Take>(readTake(path, Meshes::Load, warnings, &progress));
            return [=](Workbench& bench) {
                bench.stopRecording();
                bench.session.play(take);
                bench.takeName = path.stem().string();
                bench.warn(warnings);
            };
        });
    listTakes();
}

void Workbench::perform(const ExportRequest& request) {
    const Path path = request.path;
    const std::string extension = lowerCase(path.extension().string());
    if (extension == ".png") {
        screenshot = path;
        return;
    }
    if (extension == ".h") {
        writeFile(path, tuningHeader(session.scene(), session.params(), "tuning"));
        return announce(path);
    }
    const Review* review = session.review();
    if (review == nullptr)
        return;
    if (!review->isCurrent())
        throw InputError("the changes are still being simulated; export once they show");
    const TickRange loop = review->playback.loop();
    const std::string label = "Writing " + path.filename().string();
    if (isVideoName(path)) {
        film = std::make_unique<Film>(review->shown().take, loop, session.params().show, camera, path,
                                      usualFormatFor(path), filmSamples);
        filmPath = path;
        jobLabel = label;
        return;
    }
    const BakeSettings settings{review->shown().take->at(loop.first).frame.selected.actor, loop,
                                static_cast<double>(request.keysPerSecond), request.loop, path.stem().string()};
    startJob(label, [take = *review->shown().take, settings, path, extension](Progress& progress) -> Sequel {
        Warnings warnings;
        if (extension == ".csv")
            writeTrace(take, settings.range, settings.actor, path, progress);
        else
            bakeTake(take, settings, path, progress, warnings);
        return [=](Workbench& bench) {
            bench.announce(path);
            bench.warn(warnings);
        };
    });
}

void Workbench::finishPicture(const Canvas& canvas, Renderer& renderer) {
    withNotice([&] {
        if (const auto path = std::exchange(screenshot, std::nullopt)) {
            writeFile(*path, encodePng(canvas.read()));
            announce(*path);
        }
    });
    withNotice([&] {
        // For a twentieth of a second at a time, so that the window still answers.
        std::unique_ptr<Film> running = std::move(film);
        const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(50);
        while (running && std::chrono::steady_clock::now() < until) {
            if (!running->drawNext(renderer)) {
                running.reset();
                announce(filmPath);
            }
        }
        film = std::move(running);
    });
}

} // namespace sinew
