#include "scene/scene.h"

#include "motion/body/body.h"
#include "motion/core/input_error.h"
#include "scene/joint_reference.h"
#include "scene/scene_checks.h"
#include "scene/settings.h"

#include <fmt/format.h>

namespace sinew {
namespace {

ActorStance buildStance(const StanceSpec& spec, const std::string& name, const Actor& actor) {
    const PoseSpec pose = spec.poses.contains(name) ? spec.poses.at(name) : PoseSpec{};
    ActorStance stance{findClip(*actor.model, pose.clip), pose.body.value_or(BodyStance{}), pose.neckArch, {}};
    if (actor.body)
        stance.body.lead = possibleLead(*actor.body, stance.body.lead);
    const auto curve = [](const std::vector<vec3>& points) { return points.empty() ? Curve() : Curve(points); };
    if (!pose.spline.empty())
        stance.spline.emplace(pose.spline, true);
    if (!pose.rail.empty())
        stance.rail.emplace(pose.rail);
    stance.resists = stance.rail ? pose.resists : std::nullopt;
    stance.cutDepth = pose.cutDepth;
    for (const CameraSpec& camera : spec.cameras) {
        const SurfaceSpec& surface = camera.views.at(name).surface;
        stance.surfaces.push_back({curve(surface.a), curve(surface.b), surface.primary});
    }
    return stance;
}

Actor buildActor(Scene& scene, size_t index) {
    ActorSpec& spec = scene.spec.actors[index];
    const std::shared_ptr<const Model>& model = scene.models.at(spec.model);
    Actor actor{inContext(fmt::format("actors[{}].roles", index),
                          [&] {
                              settleRoles(spec, *model);
                              return rigActor(spec, *model);
                          }),
                model};
    actor.swims = spec.swims;
    for (const ColliderSpec& collider : spec.colliders) {
        const int joint = inContext(fmt::format("actors[{}].colliders[{}].joint", index, actor.colliders.size()), [&] {
            return collider.joint.empty() ? noJoint : findJoint(actor.skeleton, collider.joint);
        });
        actor.colliders.emplace_back(restPose(actor.skeleton), joint, collider.capsule());
    }
    for (const SpringSpec& spring : spec.springs) {
        inContext(fmt::format("actors[{}].springs[{}]", index, actor.springs.size()), [&] {
            SpringChain chain(actor.skeleton, findJoint(actor.skeleton, spring.from),
                              findJoint(actor.skeleton, spring.to), spring.radius, actor.colliders);
            chain.stiffness = spring.stiffness;
            chain.gravity = spring.gravity;
            actor.springs.push_back(std::move(chain));
        });
    }
    for (const StanceSpec& stance : scene.spec.stances)
        actor.stances.push_back(inContext(fmt::format("stances[{}].poses.{}.clip", actor.stances.size(), spec.name),
                                          [&] { return buildStance(stance, spec.name, actor); }));
    return actor;
}

void addPrey(Scene& scene, int index) {
    const PreySpec& spec = scene.spec.prey[index];
    Prey prey{index};
    if (spec.heldBy) {
        prey.holder = findActor(scene.spec, spec.heldBy->actor);
        prey.holdingJoint = findJoint(scene.actors[prey.holder].skeleton, spec.heldBy->joint);
    }
    scene.prey.insert(scene.prey.end(), spec.count, prey);
}

std::vector<Capsule> obstaclesOf(const SceneSpec& spec, const StanceSpec& stance) {
    std::vector<Capsule> capsules;
    for (const auto* props : {&spec.props, &stance.props})
        for (const PropSpec& prop : *props)
            for (const ColliderSpec& collider : prop.colliders)
                if (!prop.heldBy && !prop.swing)
                    capsules.push_back(collider.capsule().transformed(prop.matrix()));
    return capsules;
}

} // namespace

int Scene::firstHunter() const {
    const auto found = std::ranges::find(spec.actors, ActorKind::Neck, &ActorSpec::kind);
    return found == spec.actors.end() ? -1 : static_cast<int>(found - spec.actors.begin());
}

bool Scene::offers(Selection selected) const {
    const auto within = [](int index, const auto& list) { return index >= 0 && index < std::ssize(list); };
    return within(selected.actor, actors) && within(selected.stance, spec.stances) &&
           within(selected.camera, spec.stances[selected.stance].cameras);
}

std::shared_ptr<const Scene> buildScene(SceneSpec spec, Models models) {
    checkScene(spec);
    auto scene = std::make_shared<Scene>(Scene{std::move(spec), std::move(models)});
    for (size_t index = 0; index < scene->spec.actors.size(); ++index)
        scene->actors.push_back(buildActor(*scene, index));
    for (int index = 0; index < std::ssize(scene->spec.prey); ++index)
        inContext(fmt::format("prey[{}].held_by", index), [&] { addPrey(*scene, index); });
    for (const StanceSpec& stance : scene->spec.stances)
        scene->obstacles.push_back(obstaclesOf(scene->spec, stance));
    if (const auto swimmer = std::ranges::find_if(scene->actors, &Actor::swims); swimmer != scene->actors.end())
        scene->swimmer = static_cast<int>(swimmer - scene->actors.begin());
    checkNamesInModels(*scene);
    inContext("parameters", [&] { applySettings(scene->spec, settingsIn(scene->spec), scene->params); });
    return scene;
}

} // namespace sinew
