#include "scene/parts/face_builder.h"

#include "motion/core/input_error.h"
#include "scene/joint_reference.h"
#include "scene/parts/face_finder.h"
#include "text/suggest.h"

#include <fmt/format.h>

namespace sinew {
namespace {

// A take that is read without its meshes has no morph targets to check against.
bool hasMorph(const Model& model, const std::string& target) {
    return model.meshes.empty() || std::ranges::count(model.morphNames, target, &MorphName::name) > 0;
}

void checkMorph(const MorphSpec& morph, const Model& model) {
    if (!(std::abs(morph.weight) <= 1))
        throw InputError("its weight must be from -1 to 1");
    if (hasMorph(model, morph.target))
        return;
    std::vector<std::string> names;
    for (const MorphName& known : model.morphNames)
        names.push_back(known.name);
    throw InputError(
        fmt::format("the model has no morph target \"{}\"{}", morph.target, suggestion(morph.target, names)));
}

float radiansOf(float degrees, const char* field) {
    if (!(std::abs(degrees) <= 180))
        throw InputError(fmt::format("its {} must be from -180 to 180 degrees", field));
    return glm::radians(degrees);
}

EyeJoint settleEye(EyeSpec& eye, int head, const ActorDef& def) {
    const int joint = findJoint(def.skeleton, eye.joint);
    if (!eye.heading)
        eye.heading = measureHeading(def, head, joint);
    return {joint, radiansOf(*eye.heading, "heading")};
}

EyeJoint settleLid(LidSpec& lid, int head, const Model& model, const ActorDef& def) {
    EyeJoint settled = settleEye(lid, head, def);
    if (!lid.close)
        lid.close = measureClose(model, def, settled.joint, glm::degrees(settled.heading));
    settled.close = radiansOf(*lid.close, "close");
    return settled;
}

void checkLookRanges(const LookRanges& ranges) {
    LookRanges::fields(ranges, [](const char* key, vec2 range) {
        if (!(range.x >= 0 && range.x <= 180 && range.y >= 0 && range.y <= 180))
            throw InputError(fmt::format("look_ranges.{}: both numbers must be from 0 to 180", key));
    });
}

void forEachEntry(auto& list, const std::string& path, auto&& use) {
    if (list.size() > maxFaceEntries)
        throw InputError(fmt::format("{}: has more than {} entries", path, maxFaceEntries));
    for (size_t index = 0; index < list.size(); ++index)
        inContext(fmt::format("{}[{}]", path, index), [&] { use(list[index]); });
}

FaceRig settleFace(FaceSpec& face, const Model& model, const ActorDef& def) {
    if (face.head.empty())
        face.head = jointReference(def.skeleton, def.head());
    if (face.head.empty())
        throw InputError("head is missing");
    FaceRig rig{inContext("head", [&] { return findJoint(def.skeleton, face.head); })};
    if (!face.chest.empty())
        rig.chest = inContext("chest", [&] { return findJoint(def.skeleton, face.chest); });
    forEachEntry(face.eyes, "eyes", [&](EyeSpec& eye) {
        if (def.trunk() != nullptr && def.trunk()->head == rig.head) // A person's eyes face ahead.
            eye.heading = eye.heading.value_or(0);
        rig.eyes.push_back(settleEye(eye, rig.head, def));
    });
    forEachEntry(face.lids, "lids", [&](LidSpec& lid) { rig.lids.push_back(settleLid(lid, rig.head, model, def)); });
    forEachEntry(face.morphs, "morphs", [&](const MorphSpec& morph) { checkMorph(morph, model); });
    if (face.lookRanges)
        checkLookRanges(*face.lookRanges);
    rig.lookRanges = face.lookRanges;
    return rig;
}

} // namespace

void addFaces(std::vector<FaceSpec>& faces, const std::string& path, Actor& actor) {
    if (faces.empty())
        faces = findFaces(*actor.model, actor);
    forEachEntry(faces, path + ".faces", [&](FaceSpec& face) {
        addFace(actor, face.name, settleFace(face, *actor.model, actor));
        for (const MorphSpec& morph : face.morphs)
            actor.morphs.emplace_back(actor.faces.size() - 1, morph);
    });
}

bool facesFit(std::span<const FaceSpec> faces, const Model& model) {
    const auto has = [&](const std::string& joint) {
        return joint.empty() || tryFindJoint(model.skeleton, joint) != noJoint;
    };
    return std::ranges::all_of(faces, [&](const FaceSpec& face) {
        return has(face.head) && has(face.chest) && std::ranges::all_of(face.eyes, has, &EyeSpec::joint) &&
               std::ranges::all_of(face.lids, has, &LidSpec::joint) &&
               std::ranges::all_of(face.morphs, [&](const MorphSpec& morph) { return hasMorph(model, morph.target); });
    });
}

} // namespace sinew
