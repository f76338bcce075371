#pragma once

#include "scene/scene.h"

namespace sinew {

// How a stance refers to a clip of one of the scene's clip files: the file's name and, if it has several, "/" and the
// clip's.
std::string borrowedClipName(const std::string& path, const Model& donor, int clip);

// Whether the reference is to one of the scene's clip files.
bool isBorrowedClip(const SceneSpec& scene, const std::string& reference);

// Takes out of every stance each clip of that file which `donor`, its new content, lacks. Returns their names.
std::vector<std::string> dropLostClips(const std::string& path, const Model& donor, SceneSpec& scene);

// Finds the clips that stances name. One from a clip file is retargeted when it is first asked for.
class ClipLibrary {
public:
    // A take holds the clips that it borrowed among its models' own, so a clip file need not be among `loaded`.
    ClipLibrary(const SceneSpec& scene, const Models& loaded) : files(scene.clipFiles), models(loaded) {}

    // Null for an empty reference. Throws InputError.
    std::shared_ptr<const Clip> find(const std::string& reference, const ActorSpec& actor,
                                     const std::shared_ptr<const Model>& model);

private:
    const std::vector<std::string>& files;
    const Models& models;
    // By the actor's model and the reference. Actors that share a model share these, as they do in a take.
    std::map<std::pair<std::string, std::string>, std::shared_ptr<const Clip>> retargeted;
};

} // namespace sinew
