#include "authoring/fitting/swap_model.h"

#include "motion/core/input_error.h"
#include "scene/joint_reference.h"
#include "scene/part_builder.h"
#include "scene/recipes.h"

#include <fmt/format.h>

#include <utility>

namespace sinew {
namespace {

// Removes the views, goals and leads that refer to a part which was dropped for losing its joints.
void forgetLostParts(const PartSpecs& before, const ActorSpec& actor, SandboxSpec& scene) {
    std::vector<std::string> lost;
    const auto compare = [&](const auto& old, const auto& now) {
        for (const auto& part : old)
            if (std::ranges::none_of(now, [&](const auto& kept) { return kept.name == part.name; }))
                lost.push_back(part.name);
    };
    compare(before.limbs, actor.limbs);
    compare(before.chains, actor.chains);
    compare(before.looks, actor.looks);
    for (StanceSpec& stance : scene.stances) {
        for (const std::string& effector : lost) {
            for (CameraSpec& camera : stance.cameras)
                camera.views.erase(viewKey(actor.name, effector));
            if (const auto pose = stance.poses.find(actor.name); pose != stance.poses.end()) {
                pose->second.effectors.erase(effector);
                if (pose->second.lead == effector)
                    pose->second.lead.clear();
            }
        }
    }
}

class ReferenceMender {
public:
    ReferenceMender(const Model& oldModel, const Model& newModel, std::vector<std::string>& told)
        : before(oldModel), after(newModel), restBefore(restPose(before.skeleton)), restAfter(restPose(after.skeleton)),
          warnings(told) {
        for (int joint = 0; joint < before.skeleton.size(); ++joint)
            size = std::max(size, glm::distance(restBefore.position(joint), restBefore.position(0)));
    }

    void mendPlacement(Placement& placement) {
        keepIf(placement.colliders, [&](ColliderSpec& collider) { return mendJoint(collider.joint); });
        keepIf(placement.fades, [&](FadeSpec& fade) {
            const auto wears = [&](const Mesh& mesh) { return mesh.material.name == fade.material; };
            return (std::ranges::any_of(after.meshes, wears) || lost("material", fade.material)) &&
                   mendJoint(fade.joint);
        });
    }

    void mendActor(ActorSpec& actor, SandboxSpec& scene) {
        std::map<std::string, std::string> roles; // One that is left out is looked for again.
        for (auto [role, joint] : actor.roles)
            if (mendJoint(joint))
                roles[role] = joint;
        actor.roles = std::move(roles);
        const PartSpecs stated = actor;
        keepPartsIf(actor, [&](std::string& joint) { return mendJoint(joint); });
        forgetLostParts(stated, actor, scene);

        const auto stillHeld = [&](auto& item) {
            return !item.heldBy || item.heldBy->actor != actor.name || mendJoint(item.heldBy->joint);
        };
        keepIf(scene.props, stillHeld);
        keepIf(scene.hunt.prey, stillHeld);
        for (StanceSpec& stance : scene.stances) {
            keepIf(stance.props, stillHeld);
            if (const auto pose = stance.poses.find(actor.name); pose != stance.poses.end())
                mendClip(pose->second.clip);
        }
    }

private:
    template <class Item>
    static void keepIf(std::vector<Item>& items, auto&& mend) {
        std::vector<Item> kept;
        for (Item& item : items)
            if (mend(item))
                kept.push_back(std::move(item));
        items = std::move(kept);
    }

    bool lost(std::string_view kind, const std::string& name) {
        addOnce(warnings, fmt::format("the model no longer has the {} \"{}\"", kind, name));
        return false;
    }

    bool mendJoint(std::string& reference) {
        if (reference.empty() || (!reference.starts_with('#') && tryFindJoint(after.skeleton, reference) != noJoint))
            return true;
        const int old = findJoint(before.skeleton, reference);
        int found = noJoint;
        constexpr float maxShift = 0.005F; // Of a renamed joint at rest, as a fraction of the skeleton's size.
        float nearest = maxShift * size;
        for (int joint = 0; joint < after.skeleton.size(); ++joint) {
            const Joint& now = after.skeleton.joints[joint];
            const auto isAnother = [&] {
                return now.name != before.skeleton.joints[old].name &&
                       tryFindJoint(before.skeleton, now.name) != noJoint;
            };
            const float distance = glm::distance(restAfter.position(joint), restBefore.position(old));
            if (distance < nearest && now.skinned == before.skeleton.joints[old].skinned && !isAnother()) {
                nearest = distance;
                found = joint;
            }
        }
        if (found == noJoint)
            return lost("joint", reference);
        reference = jointReference(after.skeleton, found);
        return true;
    }

    void mendClip(std::string& reference) {
        try {
            findClip(after, reference);
        } catch (const InputError&) {
            lost("clip", std::exchange(reference, ""));
        }
    }

    const Model& before;
    const Model& after;
    Pose restBefore;
    Pose restAfter;
    float size = 0; // From the old skeleton's root to its farthest joint, in the model's units.
    std::vector<std::string>& warnings;
};

} // namespace

std::shared_ptr<const SandboxScene> swapModel(const SandboxScene& scene, const std::string& path,
                                              const std::shared_ptr<const Model>& model,
                                              std::vector<std::string>& warnings) {
    SandboxSpec spec = scene.spec;
    ReferenceMender mender(*scene.models.at(path), *model, warnings);
    forEachPlacement(spec, [&](Placement& placement) {
        if (placement.model == path)
            mender.mendPlacement(placement);
    });
    for (ActorSpec& actor : spec.actors)
        if (actor.model == path)
            mender.mendActor(actor, spec);
    Models models = scene.models;
    models[path] = model;
    return rebuildScene(std::move(spec), std::move(models));
}

} // namespace sinew
