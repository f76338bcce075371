#pragma once

#include "formats/file/files.h"
#include "sandbox/sandbox_scene.h"

namespace sinew {

// Unsaved work, kept as ordinary scene files until it is saved or discarded.
class Recovery {
public:
    explicit Recovery(Path recoveryFolder);

    // Replaces the copy of the open scene. Throws InputError.
    void keep(const SandboxScene& scene, const Params& params);

    // The open scene has been saved, so its copy goes.
    void saved();

    // Another scene is opened; the copy of this one stays, to be offered.
    void leaveScene();

    // The newest copy that no running Sinew is working on.
    [[nodiscard]] const std::optional<Path>& offer() const { return offered; }
    void discard(const Path& copy);

private:
    void findOffer();

    Path folder;
    Path current; // Empty until there is something to keep.
    std::optional<Path> offered;
};

// The name of the scene that a copy is of, and when it was made.
std::string describeCopy(const Path& copy);

} // namespace sinew
