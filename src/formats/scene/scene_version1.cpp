#include "formats/scene/scene_version1.h"

#include "formats/scene/json_fields.h"
#include "sandbox/later_features.h"
#include "scene/recipes.h"

namespace sinew {
namespace {

// The keys of a pose that version 2 states by effector.
struct RecipePose {
    size_t stance = 0;
    std::string actor;
    std::optional<BodyStance> body;
    std::vector<float> neckArch;
};

// Null unless it is there and of this type. A value of the wrong type is left for the reader to refuse.
Json* member(Json& json, const char* key, Json::value_t type) {
    const auto found = json.find(key);
    return found != json.end() && found->type() == type ? &*found : nullptr;
}

std::vector<RecipePose> takeRecipePoses(Json& json) {
    std::vector<RecipePose> found;
    Json* stances = member(json, "stances", Json::value_t::array);
    for (size_t stance = 0; stances != nullptr && stance < stances->size(); ++stance) {
        Json* poses = member((*stances)[stance], "poses", Json::value_t::object);
        if (poses == nullptr)
            continue;
        for (const auto& item : poses->items()) {
            RecipePose& pose = found.emplace_back(RecipePose{stance, item.key()});
            const std::string path = fmt::format("stances[{}].poses.{}", stance, item.key());
            takeKey(item.value(), "body", pose.body, path);
            takeKey(item.value(), "neck_arch", pose.neckArch, path);
        }
    }
    return found;
}

// When an actor's kind was changed in the window, the old kind's roles were saved beside the new one's. Such an actor
// has every role of its kind. In any other, a role that it cannot use is a typing mistake, and is left to be refused.
void dropFormerRoles(ActorSpec& actor, Warnings& warnings) {
    const std::vector<std::string>& usable = roleNamesOf(actor.kind);
    const bool complete =
        std::ranges::all_of(usable, [&](const std::string& role) { return actor.roles.contains(role); });
    std::vector<std::string> dropped;
    std::erase_if(actor.roles, [&](const auto& entry) {
        if (std::ranges::count(usable, entry.first) > 0 || std::ranges::count(roleNames(), entry.first) == 0)
            return false;
        if (complete && !entry.second.empty())
            dropped.push_back(entry.first);
        return complete || entry.second.empty();
    });
    if (!dropped.empty())
        warnings.push_back(
            fmt::format("\"{}\" cannot use these roles, which are left out: {}", actor.name, fmt::join(dropped, ", ")));
}

} // namespace

SandboxSpec sceneFromVersion1(Json json, Warnings& warnings) {
    SandboxSpec scene;
    takeKey(json, "prey", scene.hunt.prey, "");
    if (Json* environment = member(json, "environment", Json::value_t::object))
        takeKey(*environment, "swim_radius", scene.hunt.swimRadius, "environment");
    std::vector<size_t> swimmers;
    Json* actors = member(json, "actors", Json::value_t::array);
    for (size_t index = 0; actors != nullptr && index < actors->size(); ++index) {
        bool swims = false;
        takeKey((*actors)[index], "swims", swims, fmt::format("actors[{}]", index));
        if (swims)
            swimmers.push_back(index);
    }
    const std::vector<RecipePose> poses = takeRecipePoses(json);
    fromJson(json, scene);
    turnOffLaterFeatures(scene);

    for (const size_t index : swimmers)
        scene.hunt.swimmers.push_back(scene.actors[index].name);
    for (ActorSpec& actor : scene.actors) {
        dropFormerRoles(actor, warnings);
        if (actor.kind != ActorKind::Body) // Version 1 ignored what was for another kind.
            actor.stand.reset();
        if (actor.kind != ActorKind::Neck) {
            actor.bite.reset();
            actor.neckRadii.clear();
        }
        for (const RecipePose& old : poses) {
            if (old.actor != actor.name)
                continue;
            PoseSpec& pose = scene.stances[old.stance].poses.at(old.actor);
            if (actor.kind == ActorKind::Body && old.body)
                setBodyStance(*old.body, pose);
            else if (actor.kind == ActorKind::Neck && !old.neckArch.empty())
                pose.effectors["head"].arch = old.neckArch;
        }
    }
    return scene;
}

} // namespace sinew
