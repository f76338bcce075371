#include "authoring/fitting/references.h"

namespace sinew {

void keepJointsOf(const std::string& actor, SandboxSpec& scene, const std::function<bool(std::string& joint)>& keep) {
    const auto stillHeld = [&](auto& item) {
        return !item.heldBy || item.heldBy->actor != actor || keep(item.heldBy->joint);
    };
    const auto stillLinked = [&](auto& link) { return link.to != actor || link.joint.empty() || keep(link.joint); };
    keepIf(scene.props, stillHeld);
    keepIf(scene.hunt.prey, stillHeld);
    keepIf(scene.links, stillLinked);
    for (StanceSpec& stance : scene.stances) {
        keepIf(stance.props, stillHeld);
        keepIf(stance.links, stillLinked);
        keepIf(stance.punches, stillLinked);
    }
}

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
    const auto isLost = [&](const auto& link) {
        return link.actor == actor.name && std::ranges::count(lost, link.effector) > 0;
    };
    std::erase_if(scene.links, isLost);
    for (StanceSpec& stance : scene.stances) {
        std::erase_if(stance.links, isLost);
        std::erase_if(stance.punches, isLost);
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

} // namespace sinew
