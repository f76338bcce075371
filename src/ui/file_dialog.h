#pragma once

#include "ui/request.h"

#include <filesystem>

namespace sinew {

// Chooses a file to open, or a name to save a scene under.
class FileDialog {
public:
    using Path = std::filesystem::path;

    explicit FileDialog(Path takesFolder) : takes(std::move(takesFolder)) {}

    void askToOpen() { show(false, ""); }
    void askToSave(const std::string& suggestedName) { show(true, suggestedName); }
    void startIn(Path next) { folder = std::move(next); }

    void draw(Requests& requests);

private:
    struct Entry {
        bool isFile;
        std::string name;

        bool operator<(const Entry& other) const { return isFile != other.isFile ? other.isFile : name < other.name; }
    };

    void show(bool toSave, const std::string& suggestedName);
    void enter(const Path& next);
    bool drawEntries();
    [[nodiscard]] Path typedPath() const;
    [[nodiscard]] Path chosenPath() const;

    Path takes;
    Path folder = ".";
    std::vector<Entry> entries;
    std::string name;
    bool saving = false;
    bool opening = false; // For the one frame in which it appears.
};

} // namespace sinew
