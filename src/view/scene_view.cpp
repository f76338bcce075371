#include "view/scene_view.h"

#include "view/overlays.h"

namespace sinew {
namespace {

const std::array rivalTints{vec3(0.9F, 0.45F, 1.5F), vec3(1.7F, 0.7F, 0.4F), vec3(0.45F, 0.6F, 1.7F)};

Instance actorInstance(const Scene& scene, int index, const ActorFrame& frame) {
    const Actor& actor = scene.actor(index);
    Pose pose{frame.pose, std::vector<mat4>(frame.pose.size())};
    refresh(actor.model->skeleton, pose); // In the model's own space, before the actor's scale.
    return {actor.model, frame.root.matrix() * actor.skeleton.toActor, skinningMatrices(*actor.model, pose),
            scene.isRival(index) ? rivalTints[index % rivalTints.size()] : vec3(1)};
}

void addProps(const Scene& scene, const std::vector<Placement>& props, DrawList& list) {
    for (const Placement& prop : props)
        list.instances.push_back({scene.models.at(prop.model), prop.matrix()});
}

} // namespace

DrawList drawListOf(const Scene& scene, const Frame& frame, const ShowParams& show, const Camera& camera,
                    double seconds) {
    const EnvironmentSpec& around = scene.spec.environment;
    DrawList list{camera,
                  {around.groundHeight, around.groundColour, around.waterHeight, around.waterColour, around.toSun,
                   show.shadows, static_cast<float>(seconds)}};
    for (int index = 0; index < std::ssize(frame.actors); ++index) {
        if (show.mesh)
            list.instances.push_back(actorInstance(scene, index, frame.actors[index]));
        addActorOverlays(scene, frame, index, show, list.overlay);
    }
    for (size_t index = 0; index < frame.prey.size(); ++index)
        if (frame.prey[index].scale.x > 0)
            list.instances.push_back(
                {scene.models.at(scene.spec.prey[scene.prey[index].spec].model), frame.prey[index].matrix()});
    if (show.colliders)
        for (const Capsule& obstacle : scene.obstacles[frame.selected.stance])
            addCapsule(obstacle, list.overlay);
    addProps(scene, scene.spec.stances[frame.selected.stance].props, list);
    addProps(scene, scene.spec.props, list);
    return list;
}

} // namespace sinew
