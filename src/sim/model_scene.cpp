#include "sim/model_scene.h"

#include <fmt/format.h>

namespace sinew {
namespace {

constexpr size_t mostClips = 500;

Bounds restBounds(const Model& model) {
    const Pose rest = restPose(model.skeleton);
    if (const auto bounds = meshBounds(model, rest))
        return *bounds;
    Bounds bounds;
    for (int joint = 0; joint < model.skeleton.size(); ++joint)
        bounds.include(rest.position(joint));
    return bounds;
}

} // namespace

SceneSpec sceneForModel(const std::string& name, const std::string& path, const Model& model) {
    const Bounds bounds = restBounds(model);
    const float size = std::max(glm::distance(bounds.min, bounds.max), 1e-4F);
    ActorSpec actor;
    actor.name = "model";
    actor.model = path;
    // glTF says metres, but many files are in centimetres or in no unit at all.
    actor.scale = size > 0.2F && size < 30 ? 1 : 2.5F / size;
    actor.position = -actor.scale * vec3(bounds.centre().x, bounds.min.y, bounds.centre().z);

    const vec3 centre = actor.scale * bounds.centre();
    std::vector<CameraSpec> cameras;
    for (const auto& [angle, direction] :
         {std::pair{"side", vec3(-1, 0.25F, 0.45F)}, std::pair{"front", vec3(0, 0.2F, 1)},
          std::pair{"above", vec3(0, 1, -0.35F)}})
        cameras.push_back(
            {angle, {{actor.name, {centre + glm::normalize(direction) * (1.6F * size * actor.scale), centre}}}});

    SceneSpec scene{name};
    scene.actors.push_back(actor);
    scene.stances.push_back({"rest", {}, {}, cameras});
    for (size_t index = 0; index < std::min(model.clips.size(), mostClips); ++index) {
        std::string title = model.clips[index].name;
        if (title.empty() || std::ranges::find(scene.stances, title, &StanceSpec::name) != scene.stances.end())
            title += fmt::format("#{}", index);
        scene.stances.push_back({title, {{actor.name, {fmt::format("#{}", index)}}}, {}, cameras});
    }
    return scene;
}

} // namespace sinew
