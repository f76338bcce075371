#include "editor/preferences_file.h"

#include "formats/file/output_file.h"
#include "formats/scene/json_fields.h"

namespace sinew {

Preferences readPreferences(const Path& path, Warnings& warnings) {
    Preferences read;
    try {
        if (std::error_code ignored; exists(path, ignored))
            fromJson(parseJson(readFile(path, megabyte)), read);
    } catch (const InputError& error) {
        warnings.push_back(fmt::format("{}: {}; the default preferences are used", path.string(), error.what()));
        return {};
    }
    read.textScale = std::clamp(read.textScale, 0.75F, 2.0F);
    read.sensitivity = std::clamp(read.sensitivity, 0.1F, 5.0F);
    return read;
}

void writePreferences(const Preferences& preferences, const Path& path) {
    std::error_code ignored;
    create_directories(path.parent_path(), ignored);
    writeFile(path, tidyJson(toJson(preferences)), FileKind::Preferences);
}

} // namespace sinew
