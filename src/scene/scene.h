#pragma once

#include "motion/body/spring_chain.h"
#include "scene/actor_rig.h"
#include "scene/params.h"

#include <memory>

namespace sinew {

// By the paths that the scene's placements give.
using Models = std::map<std::string, std::shared_ptr<const Model>>;

// An actor's part in one stance, ready to run.
struct ActorStance {
    const Clip* clip = nullptr;
    BodyStance body;
    std::vector<float> neckArch;
    std::vector<ControlSurface> surfaces; // By camera.
    std::optional<Curve> spline;
    std::optional<Curve> rail;
    std::optional<Resistor> resists;
    float cutDepth = 0;

    [[nodiscard]] ControlPaths paths(int camera) const {
        return {surfaces[camera], spline ? &*spline : nullptr, rail ? &*rail : nullptr};
    }
};

struct Actor : ActorRig {
    std::shared_ptr<const Model> model;
    bool swims = false;
    std::vector<Collider> colliders;
    std::vector<SpringChain> springs;
    std::vector<ActorStance> stances;
};

// One animal of a PreySpec.
struct Prey {
    int spec = 0;
    int holder = -1; // An actor, or -1 for a swimmer.
    int holdingJoint = noJoint;
};

// All that stays constant while a scene runs.
struct Scene {
    SceneSpec spec;
    Models models;
    std::vector<Actor> actors;
    std::vector<Prey> prey;
    std::vector<std::vector<Capsule>> obstacles; // The fixed props' colliders in world space, by stance.
    int swimmer = -1;                            // The first actor that swims; rivals are copies of it.
    Params params;                               // As the scene opens.

    // By its index in a world, where rivals follow the scene's own actors.
    [[nodiscard]] bool isRival(int index) const { return index >= std::ssize(actors); }
    [[nodiscard]] const Actor& actor(int index) const { return actors[isRival(index) ? swimmer : index]; }
    [[nodiscard]] int firstHunter() const; // -1 if no actor has a neck.

    [[nodiscard]] const ViewSpec& view(Selection selected) const {
        return spec.stances[selected.stance].cameras[selected.camera].views.at(spec.actors[selected.actor].name);
    }
    [[nodiscard]] const ControlSurface& surface(int index, Selection selected) const {
        return actor(index).stances[selected.stance].surfaces[selected.camera];
    }
    [[nodiscard]] bool offers(Selection selected) const;
    [[nodiscard]] size_t mostActors() const { return actors.size() + (swimmer >= 0 ? mostRivals : 0); }
};

// Checks the description against its models. Throws InputError with the path of the field at fault.
std::shared_ptr<const Scene> buildScene(SceneSpec spec, Models models);

} // namespace sinew
