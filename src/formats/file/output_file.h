#pragma once

#include "formats/file/file_kind.h"
#include "platform/locked_file.h"

namespace sinew {

// The one way that Sinew writes a file. The bytes go to NAME.part, the part file, which is renamed to NAME at
// `commit`, so an existing file is whole until then. Without a commit the part file is removed.
//
// - The part file is locked, so a second writer of the same name is refused, in this process or another.
// - An input of this run (see input_files.h) is never replaced, except that a scene or the preferences may be saved
//   back to the file that they were read from.
// - A take, a model or a scene is replaced only by its own kind, and a take replaces nothing but a take.
// - A symbolic link is followed, and an existing file's permissions are kept.
// - A part file that a killed run left is removed or, if it is a take, renamed to NAME-unfinished.take.
//
// Every function throws InputError with the name and the cause. Read the inputs before opening an output.
class OutputFile {
public:
    explicit OutputFile(Path path, FileKind kind = FileKind::Other);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);

    // Flushes what has been written, and from now on leaves the part file in place if there is no commit.
    void preserve();

    // Syncs the data to the disk, then gives the file its name.
    void commit();

    // For a take that was interrupted: as `commit`, but if NAME exists it is kept, and the new file is called
    // NAME-unfinished.take. Returns the name that was used.
    Path commitUnfinished();

    // Absolute. Another program may write the content here in place of `write`.
    [[nodiscard]] const Path& partFile() const { return partPath; }

private:
    void checkReplaceable(FileKind kind) const;
    void createPart();
    void clearAbandonedPart() const;
    void commitAs(const Path& finalPath);

    Path name;        // As the user gave it, for messages.
    Path destination; // Absolute, with links followed.
    Path partPath;
    std::optional<LockedFile> part; // Empty after a commit.
    bool keepPart = false;
};

void writeFile(const Path& path, std::string_view bytes, FileKind kind = FileKind::Other);

// Throws what opening an OutputFile would, and writes nothing. Call it before long work whose result goes to `path`.
void checkWritable(const Path& path, FileKind kind = FileKind::Other);

// Whether a running writer owns this part file.
bool isBeingWritten(const Path& partFile);

} // namespace sinew
