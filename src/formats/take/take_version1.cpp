#include "formats/take/take_version1.h"

#include "formats/scene/json_fields.h"

namespace sinew {
namespace {

// Moves the value at one JSON pointer, if there is one, to another.
void moveValue(Json& from, const std::string& fromPointer, Json& to, const std::string& toPointer) {
    if (const Json::json_pointer source(fromPointer); from.contains(source))
        to[Json::json_pointer(toPointer)] = std::move(from[source]);
}

void renameKey(Json& object, const char* from, const char* to) {
    if (!object.contains(from))
        return;
    Json value = std::move(object[from]);
    object.erase(from);
    object[to] = std::move(value);
}

// Version 1 kept a body's state, a neck's and a hunter's for every actor. Each goes to the part that the recipe makes.
void migrateActor(const Actor& actor, Json old, const Json& frame, Json& instance, Json& hunter) {
    for (const std::string key : {"/velocity", "/spin"})
        moveValue(old, key, instance, key);
    for (const std::string key : {"/heading", "/effort"})
        moveValue(old, key, hunter, key);
    for (const std::string key : {"/victim", "/foe", "/rest_left"})
        moveValue(old, "/hunter" + key, hunter, key);

    Json& state = instance["state"];
    for (const std::string key : {"/last_velocity", "/clip_time", "/stance_fade", "/control", "/resistance"})
        moveValue(old, key, state, key);
    moveValue(old, "/left_pose", state, "/fade_from");
    if (actor.trunk() != nullptr) {
        moveValue(old, "/body/hip", state, "/trunks/0/hip");
        moveValue(old, "/body/anchor", state, "/trunks/0/anchor");
    }
    for (size_t index = 0; const LimbPart& limb : actor.limbs)
        moveValue(old,
                  fmt::format("/body/{}_{}", limb.side == leftSide ? "left" : "right",
                              limb.type == LimbType::Arm ? "arm" : "leg"),
                  state, fmt::format("/limbs/{}/limb", index++));
    if (!actor.chains.empty()) {
        moveValue(old, "/neck", state, "/chains/0/neck");
        moveValue(old, "/hunter/flinch", state, "/chains/0/flinch");
        for (const std::string key : {"/strike", "/click_waiting", "/aim"})
            moveValue(old, "/hunter" + key, state, "/striker" + key);
        moveValue(old, "/hunter/prey", state, "/striker/target");
        state["striker"]["effector"] = 0;
        state["striker"]["mark"] = frame.at("mark");
        state["effectors"][0]["position"] = frame.at("effector");
    }
    for (size_t particle = 0, index = 0; index < actor.springs.size(); ++index)
        for (size_t bone = 0; bone < actor.springs[index].chain.bones.size(); ++bone)
            state["springs"][index]["particles"].push_back(old.at("particles").at(particle++));
}

} // namespace

void migrateStart(const SandboxScene& scene, Json& header) try {
    Json old = std::move(header.at("start"));
    Json frame = std::move(old.at("frame"));
    Json solver;
    moveValue(old, "/random", solver, "/hunt/random");
    moveValue(old, "/prey", solver, "/hunt/prey");
    moveValue(old, "/pendulum", solver, "/pendulum");
    moveValue(frame, "/swing", solver, "/pendulum/swing");
    frame.erase("swing");
    renameKey(frame, "prey", "props");
    if (scene.movingProps > scene.hunt.prey.size()) // The first tick places it.
        frame["props"].push_back(toJson(Transform{}));

    const size_t actors = std::min(frame.at("actors").size(), scene.maxActors());
    for (size_t index = 0; index < actors; ++index) {
        const int source = index < scene.actors.size() ? static_cast<int>(index) : scene.hunt.swimmer;
        Json& shown = frame["actors"].at(index);
        renameKey(shown, "marked_prey", "mark");
        renameKey(shown, "snapped_at", "times_struck");
        shown["source"] = source;
        Json instance;
        Json hunter = Json::object();
        migrateActor(scene.actors[source], std::move(old.at("actors").at(index)), shown, instance, hunter);
        for (const char* key : {"stance", "camera"})
            instance["state"][key] = frame.at("selected").at(key);
        solver["actors"].push_back(std::move(instance));
        solver["hunt"]["hunters"].push_back(std::move(hunter));
    }
    header["start"] = {{"tick", old.at("tick")}, {"frame", std::move(frame)}};
    header["solver_state"] = std::move(solver);
} catch (const Json::exception& error) {
    throw InputError("the take's starting state is damaged:" + jsonProblem(error));
}

std::string migrateChannel(const SandboxScene& scene, std::string name) {
    const std::pair<std::string_view, std::string> renamed[]{
        {"input.swim.", "inputs.0.travel."},
        {"input.", "inputs.0."},
        {"frame.prey.", "frame.props."},
        {"frame.swing.", fmt::format("frame.props.{}.rotation.", scene.swingingPropIndex())},
        {".marked_prey", ".mark"},
        {".snapped_at", ".times_struck"}};
    for (const auto& [old, now] : renamed)
        if (const size_t place = name.find(old); place != std::string::npos)
            return name.replace(place, old.size(), now);
    return name;
}

void migrateRecord(const SandboxScene& scene, std::span<const std::uint32_t> frameWords, TickRecord& record) {
    if (scene.movingProps > scene.hunt.prey.size())
        placePendulum(scene, record.frame.props.back().rotation, record.frame);
    WordHash stored;
    for (const std::uint32_t word : frameWords)
        stored.add(word);
    record.hash = stored.value == record.hash ? hashOf(record.frame) : ~hashOf(record.frame);
}

} // namespace sinew
