#include "sim/scene.h"

#include "motion/input_error.h"
#include "sim/parameter_list.h"
#include "sim/roles.h"
#include "sim/scene_checks.h"
#include "sim/suggest.h"

#include <fmt/format.h>

namespace sinew {
namespace {

Roles resolveRoles(const ActorSpec& spec, const Skeleton& skeleton) {
    Roles roles = rolesFromNames(skeleton);
    for (const auto& entry : spec.roles) {
        if (std::ranges::find(roleNames(), entry.first) == roleNames().end())
            throw InputError(fmt::format("unknown role \"{}\"{}", entry.first, suggestion(entry.first, roleNames())));
        roles[entry.first] = inContext(entry.first, [&] { return findJoint(skeleton, entry.second); });
    }
    return roles;
}

void buildRig(const ActorSpec& spec, Actor& actor) {
    const Roles roles = resolveRoles(spec, actor.skeleton);
    const auto optional = [&](const std::string& role) { return roles.contains(role) ? roles.at(role) : noJoint; };
    const auto needed = [&](const std::string& role) {
        if (!roles.contains(role))
            throw InputError(fmt::format("no joint's name tells which is the {0}; add \"{0}\": \"JOINT\"", role));
        return roles.at(role);
    };
    if (spec.kind == ActorKind::Neck) {
        actor.neck =
            makeNeckRig(actor.skeleton, needed("neck_base"), needed("head"), optional("mouth"), optional("jaw"));
        if (!spec.neckRadii.empty())
            actor.neck->radii = spec.neckRadii;
    } else if (spec.kind == ActorKind::Body) {
        BodyJoints joints{needed("hips"), needed("head")};
        for (const int side : {leftSide, rightSide}) {
            const std::string prefix = side == leftSide ? "left_" : "right_";
            joints.arms[side] = {needed(prefix + "upper_arm"), needed(prefix + "forearm"), needed(prefix + "hand")};
            joints.legs[side] = {needed(prefix + "thigh"), needed(prefix + "shin"), needed(prefix + "foot")};
        }
        actor.body = makeBodyRig(actor.skeleton, joints);
    }
}

const Clip* findClip(const Model& model, const std::string& reference) {
    if (reference.empty())
        return nullptr;
    std::vector<std::string> names;
    for (const Clip& clip : model.clips) {
        if (clip.name == reference || fmt::format("#{}", names.size()) == reference)
            return &clip;
        names.push_back(clip.name);
    }
    throw InputError(fmt::format("the model has no clip \"{}\"{}", reference, suggestion(reference, names)));
}

ActorStance buildStance(const StanceSpec& spec, const std::string& actor, const Model& model) {
    const PoseSpec pose = spec.poses.contains(actor) ? spec.poses.at(actor) : PoseSpec{};
    ActorStance stance{findClip(model, pose.clip), pose.body.value_or(BodyStance{}), pose.neckArch, {}};
    const auto curve = [](const std::vector<vec3>& points) { return points.empty() ? Curve() : Curve(points); };
    if (!pose.spline.empty())
        stance.spline.emplace(pose.spline, true);
    if (!pose.rail.empty())
        stance.rail.emplace(pose.rail);
    stance.resists = stance.rail ? pose.resists : std::nullopt;
    stance.cutDepth = pose.cutDepth;
    for (const CameraSpec& camera : spec.cameras) {
        const SurfaceSpec& surface = camera.views.at(actor).surface;
        stance.surfaces.push_back({curve(surface.a), curve(surface.b), surface.primary});
    }
    return stance;
}

Actor buildActor(const Scene& scene, size_t index) {
    const ActorSpec& spec = scene.spec.actors[index];
    Actor actor{scene.models.at(spec.model)};
    actor.skeleton = actor.model->skeleton;
    actor.skeleton.toActor = Transform{vec3(0), noRotation, vec3(spec.scale)}.matrix();
    inContext(fmt::format("actors[{}].roles", index), [&] { buildRig(spec, actor); });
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
                                          [&] { return buildStance(stance, spec.name, *actor.model); }));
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
    std::vector<Setting> settings;
    for (const auto& [key, value] : scene->spec.parameters)
        settings.push_back({key, value});
    inContext("parameters", [&] { applySettings(scene->spec, settings, scene->params); });
    return scene;
}

} // namespace sinew
