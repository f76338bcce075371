#pragma once

#include "editor/commands/request.h"

#include <filesystem>

namespace sinew {

// Chooses a file to open, or a name to write under.
class FileDialog {
public:
    using Path = std::filesystem::path;

    explicit FileDialog(Path takesFolder) : takes(std::move(takesFolder)) {}

    using MakeRequest = std::function<Request(const std::string& path)>;

    void askToOpen(const std::string& purpose, MakeRequest makeRequest) {
        askToWrite(purpose, "", std::move(makeRequest));
    }

    // The suggested name's extension is added to a name that lacks it. Replacing any file but `own` takes a click.
    void askToWrite(const std::string& purpose, const std::string& suggestedName, MakeRequest makeRequest,
                    Path own = {});
    void startIn(Path next) { folder = std::move(next); }

    void draw(Requests& requests);

private:
    struct Entry {
        bool isFile;
        std::string name;

        bool operator<(const Entry& other) const { return isFile != other.isFile ? other.isFile : name < other.name; }
    };

    void enter(const Path& next);
    bool drawEntries();
    [[nodiscard]] Path typedPath() const;
    [[nodiscard]] Path chosenPath() const;

    Path takes;
    Path ownFile;
    Path folder = ".";
    std::vector<Entry> entries;
    std::string name;
    std::string title;
    std::string extension;
    MakeRequest request;
    bool saving = false;
    bool nameWantsFocus = false;
    bool opening = false; // For the one frame in which it appears.
};

} // namespace sinew
