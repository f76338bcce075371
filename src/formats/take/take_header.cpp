#include "formats/take/take_header.h"

#include "formats/file/folders.h"
#include "formats/file/input_files.h"
#include "formats/gltf/gltf_import.h"
#include "formats/scene/json_fields.h"
#include "formats/scene/scene_json.h"

namespace sinew {
namespace {

constexpr const char* takeFormat = "sinew-take";
constexpr int takeVersion = 1;

// What the solvers need of an actor's model.
struct StoredRig {
    std::vector<Joint> joints;
    std::vector<Clip> clips;

    static void fields(auto& self, auto&& visit) {
        visit("joints", self.joints);
        visit("clips", self.clips);
    }
};

StoredRig storeRig(const Actor& actor) {
    StoredRig rig{actor.model->skeleton.joints};
    for (const Clip& clip : actor.model->clips) {
        const bool used = std::ranges::find(actor.stances, &clip, &ActorStance::clip) != actor.stances.end();
        rig.clips.push_back(used ? clip : Clip{clip.name, clip.duration}); // The others only keep their places.
    }
    return rig;
}

void require(bool holds, std::string_view what) {
    if (!holds)
        throw InputError(fmt::format("the take's {} does not fit its scene", what));
}

// The clips of actors that share a model are merged.
void restoreRig(const StoredRig& rig, Model& model) {
    require(model.skeleton.joints.empty() ||
                (model.skeleton.joints.size() == rig.joints.size() && model.clips.size() == rig.clips.size()),
            "rig");
    model.skeleton.joints = rig.joints;
    require(!rig.joints.empty() && model.skeleton.isDepthFirst(), "skeleton");
    model.clips.resize(rig.clips.size());
    for (size_t index = 0; index < rig.clips.size(); ++index) {
        for (const Track& track : rig.clips[index].tracks)
            require(track.isSound() && track.joint >= 0 && track.joint < model.skeleton.size(), "clip");
        if (model.clips[index].tracks.empty())
            model.clips[index] = rig.clips[index];
    }
}

// The take's own skeleton and clips stay, so that it re-simulates the same after the model has been edited.
void addMeshes(const Path& path, Model& model, Warnings& warnings) {
    try {
        Model file = importGltf(path);
        if (!model.skeleton.joints.empty()) {
            if (!model.skeleton.hasTreeOf(file.skeleton))
                throw InputError(path.string() + ": its skeleton has changed since the take was made");
            file.skeleton = model.skeleton;
            for (size_t clip = 0; clip < std::min(model.clips.size(), file.clips.size()); ++clip) {
                if (model.clips[clip].tracks.empty()) // One that the take did not use.
                    model.clips[clip].tracks = file.clips[clip].tracks;
                model.clips[clip].morphTracks = file.clips[clip].morphTracks;
            }
            file.clips = model.clips;
        }
        model = std::move(file);
    } catch (const InputError& error) {
        warnings.push_back(fmt::format("{}; the take is shown without this mesh", error.what()));
    }
}

// A take may have been moved without its model, or with the model beside it.
std::string findModel(const Path& expected, const Path& folder, const Path& firstFolder) {
    std::error_code ignored;
    for (const Path& path : {expected, firstFolder / expected.lexically_relative(folder), folder / expected.filename()})
        if (is_regular_file(path, ignored))
            return realPath(path).string();
    return expected.string();
}

// Checks the starting state, and fills in what a file leaves out.
void completeStart(const Scene& scene, World& world) {
    const size_t actors = world.actors.size();
    require(actors >= scene.actors.size() && actors <= scene.mostActors() && world.frame.actors.size() == actors &&
                world.prey.size() == scene.prey.size() && world.frame.prey.size() == scene.prey.size() &&
                scene.offers(world.frame.selected),
            "starting state");
    for (int index = 0; index < std::ssize(world.actors); ++index) {
        const size_t joints = scene.actor(index).skeleton.joints.size();
        ActorState& actor = world.actors[index];
        const ActorFrame& frame = world.frame.actors[index];
        require(actor.leftPose.size() == joints && frame.pose.size() == joints &&
                    actor.hunter.prey < std::ssize(world.prey),
                "starting pose");
        size_t particles = 0;
        for (const SpringChain& chain : scene.actor(index).springs)
            particles += chain.bones.size();
        require(actor.particles.size() == particles, "spring bones");
        actor.pose = poseOf(scene.actor(index), frame);
        actor.basePose = frame.pose;
    }
}

} // namespace

std::string writeTakeHeader(const Scene& scene, const World& start, int revision, const Path& folder) {
    std::vector<StoredRig> rigs(scene.actors.size());
    std::ranges::transform(scene.actors, rigs.begin(), storeRig);
    const bool allBuiltIn = std::ranges::all_of(
        scene.models, [&](const auto& entry) { return modelReference(entry.first, folder).starts_with("builtin:"); });
    return compactJson({{"format", takeFormat},
                        {"version", takeVersion},
                        {"solver_revision", revision},
                        {"folder", allBuiltIn ? "" : folder.string()},
                        {"scene", sceneToJson(scene.spec, start.params, folder)},
                        {"rigs", toJson(rigs)},
                        {"start", toJson(start)}});
}

Take readTakeHeader(std::string_view json, const Path& folder, Meshes meshes, Warnings& warnings) {
    Json header = parseJson(json);
    takeFormatKeys(header, takeFormat, takeVersion);
    Take take;
    fromJson(header["solver_revision"], take.recordedRevision, {nullptr, "solver_revision"});
    SceneSpec spec = inContext("scene", [&] { return sceneFromJson(header["scene"], folder); });
    std::string firstFolder;
    fromJson(header.value("folder", Json("")), firstFolder, {nullptr, "folder"});
    forEachPlacement(spec, [&](Placement& placement) {
        placement.model = findModel(placement.model, folder, firstFolder.empty() ? folder : Path(firstFolder));
        noteInputFile(placement.model);
    });

    std::vector<StoredRig> rigs;
    fromJson(header["rigs"], rigs, {nullptr, "rigs"});
    require(rigs.size() == spec.actors.size(), "list of rigs");
    std::map<std::string, Model> stored;
    forEachPlacement(spec, [&](const Placement& placement) { stored[placement.model]; });
    for (size_t index = 0; index < rigs.size(); ++index)
        restoreRig(rigs[index], stored[spec.actors[index].model]);
    Models models;
    for (auto& [path, model] : stored) {
        if (meshes == Meshes::Load)
            addMeshes(path, model, warnings);
        models[path] = std::make_shared<const Model>(std::move(model));
    }

    take.scene = buildScene(std::move(spec), std::move(models));
    take.start = makeWorld(*take.scene, take.scene->params);
    fromJson(header["start"], take.start, {nullptr, "start"});
    completeStart(*take.scene, take.start);
    return take;
}

} // namespace sinew
