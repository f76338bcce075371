#include "formats/scene/recovery.h"

#include "formats/file/paths.h"
#include "formats/scene/scene_file.h"
#include "platform/system.h"
#include "text/text.h"

#include <fmt/chrono.h>

// Whether another running Sinew owns the copy, which is named SCENE.NUMBER.PROCESS.json.
namespace sinew {
namespace {

bool isOwnedByAnotherProcess(const Path& copy) {
    const std::string process = copy.stem().extension().string();
    const double id = parseNumber(std::string_view(process).substr(std::min<size_t>(process.size(), 1))).value_or(0);
    return id > 0 && id < 1e9 && id != processId() && programOf(static_cast<int>(id)).starts_with("sinew");
}

} // namespace

Recovery::Recovery(Path recoveryFolder) : folder(std::move(recoveryFolder)) {
    findOffer();
}

void Recovery::keep(const SandboxScene& scene, const Params& params) {
    std::error_code ignored; // Writing the file reports it.
    create_directories(folder, ignored);
    for (int number = 1; current.empty(); ++number)
        if (const Path path = folder / fmt::format("{}.{}.{}.json", asFileName(scene.spec.name), number, processId());
            !exists(path, ignored))
            current = path;
    saveScene(scene, params, current);
}

void Recovery::saved() {
    std::error_code ignored;
    remove(current, ignored);
    current.clear();
}

void Recovery::leaveScene() {
    current.clear();
    findOffer();
}

void Recovery::discard(const Path& copy) {
    std::error_code ignored;
    remove(copy, ignored);
    findOffer();
}

void Recovery::findOffer() {
    offered.reset();
    std::error_code error;
    for (std::filesystem::directory_iterator item(folder, error), end; item != end; item.increment(error))
        if (const Path& path = item->path();
            path.extension() == ".json" && path != current && !isOwnedByAnotherProcess(path) &&
            (!offered || item->last_write_time(error) > last_write_time(*offered, error)))
            offered = path;
}

std::string describeCopy(const Path& copy) {
    std::error_code ignored;
    const auto made = std::chrono::file_clock::to_sys(last_write_time(copy, ignored));
    const std::time_t seconds = std::chrono::duration_cast<std::chrono::seconds>(made.time_since_epoch()).count();
    return fmt::format("\"{}\" of {:%e %b, %H:%M}", copy.stem().stem().stem().string(), fmt::localtime(seconds));
}

} // namespace sinew
