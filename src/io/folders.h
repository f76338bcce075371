#pragma once

#include "io/files.h"

// All that depends on the operating system's conventions for folders and processes.
namespace sinew {

// Absolute, with links followed. One that cannot be resolved stays as it is, for whatever opens it to report.
Path realPath(const Path& path);

// Holds assets/, shaders/ and the font.
const Path& dataFolder();

// Where takes go when the user names no file. It is not created here.
Path takesFolder();

// Where unsaved work is kept. It is not created here.
Path recoveryFolder();

Path recentFilesList();
Path preferencesFile();

// Where else the user lets models' buffers and images lie. It is filled once, as the program starts.
std::vector<Path>& allowedFolders();

int processId();
bool isSinewRunning(int process);

// How a file in `folder` refers to a model: "builtin:NAME" for one of ours, otherwise by a relative path.
std::string modelReference(const Path& model, const Path& folder);
Path resolveModelReference(const std::string& reference, const Path& folder);

// A user's text, shortened and with whatever a file system might refuse replaced.
std::string asFileName(std::string_view text);

// `wanted`, or if that is in use, with -2, -3 and so on after its stem.
Path unusedName(const Path& wanted);

// The absolute folder that a file is in, or will be in.
Path folderOf(const Path& file);

} // namespace sinew
