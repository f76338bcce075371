#include "authoring/fitting/model_scene.h"

#include "authoring/fitting/body_stances.h"
#include "authoring/fitting/clip_stances.h"
#include "authoring/fitting/fit_actor.h"
#include "authoring/fitting/neck_stance.h"
#include "authoring/rig/reading.h"
#include "motion/core/input_error.h"
#include "scene/joint_reference.h"

namespace sinew {

std::shared_ptr<const Scene> sceneForActor(const std::string& name, const ActorSpec& actor,
                                           const std::shared_ptr<const Model>& model, const Stock& stock) {
    SceneSpec scene{name};
    scene.actors.push_back(fitActor(actor, *model));
    if (actor.kind == ActorKind::Body)
        addBodyStances(*stock.character, *model, scene);
    else if (actor.kind == ActorKind::Neck)
        addNeckStance(*model, stock.bait, scene);
    else
        addClipStances(*model, scene);
    Models models{{actor.model, model}};
    forEachPlacement(scene, [&](const Placement& placement) {
        if (!models.contains(placement.model))
            models[placement.model] = stock.models.at(placement.model);
    });
    return buildScene(std::move(scene), std::move(models));
}

std::shared_ptr<const Scene> sceneForModel(const std::string& name, const std::string& path,
                                           const std::shared_ptr<const Model>& model, const Stock& stock) {
    const RigReading reading = readRig(*model);
    ActorSpec actor;
    actor.name = "model";
    actor.model = path;
    for (const JointChain& chain : reading.springs)
        actor.springs.push_back(
            {jointReference(model->skeleton, chain.first), jointReference(model->skeleton, chain.last), 0.01F, 1.6F});

    for (const ActorKind kind : {ActorKind::Body, ActorKind::Neck}) {
        if (kind == ActorKind::Body ? !reading.humanoid : !reading.roles.contains("neck_base"))
            continue;
        actor.kind = kind;
        try {
            return sceneForActor(name, placeActor(actor, *model, reading), model, stock);
        } catch (const InputError&) {
            continue; // The guess was wrong. Choosing that kind by hand tells why.
        }
    }
    actor.kind = ActorKind::Clip;
    actor.springs.clear();
    return sceneForActor(name, placeActor(actor, *model, reading), model, stock);
}

} // namespace sinew
