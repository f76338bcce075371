#pragma once

#include "formats/file/files.h"

namespace sinew {

// While this lives, the process keeps a list of its input files, and OutputFile refuses to replace any of them.
// The list is process-wide so that no reader or writer can forget to pass it on. At most one may exist at a time.
class InputProtection {
public:
    InputProtection();
    ~InputProtection();
    InputProtection(const InputProtection&) = delete;
    InputProtection& operator=(const InputProtection&) = delete;
};

// Adds a file to the list. `readFile` and `sizeOfFile` do this themselves; call it for a file that is referred to but
// not read, such as a model of a take that is opened without meshes. Any thread may call it.
void noteInputFile(const Path& path);

// Both compare files and not names, so they see through other spellings, symbolic links and hard links.
bool isInputFile(const Path& path);
bool isPartOfInputModel(const Path& path); // An external buffer or image, whether or not it was read.

} // namespace sinew
