#include "authoring/fitting/certainty.h"

#include "authoring/fitting/fit_actor.h"
#include "authoring/rig/axes.h"
#include "authoring/rig/footing.h"
#include "authoring/rig/named_roles.h"
#include "motion/core/input_error.h"
#include "scene/recipes.h"

#include <fmt/format.h>

namespace sinew {
namespace {

struct RigClues {
    RigClues(const Model& model, const RigReading& found)
        : reading(found), bones(model), declared(!model.hints.humanBones.empty()),
          named(declared ? rolesFromVrm(model.hints) : rolesFromNames(bones)),
          legPairs(footingOf(bones, branchPairs(bones)).legs.size()) {}

    [[nodiscard]] bool names(std::string_view role) const { return named.contains(role); }

    const RigReading& reading;
    Bones bones;
    bool declared; // By a VRM's map.
    Roles named;
    size_t legPairs;
};

std::string kindCertainty(const RigClues& clues) {
    if (clues.declared)
        return "sure, since the file declares a humanoid";
    if (clues.reading.humanoid)
        return clues.names("left_hand") && clues.names("left_foot")
                   ? "sure, since it has named arms and legs, and stands upright"
                   : "likely, since it stands upright";
    if (clues.legPairs > 1)
        return fmt::format("{}, since it stands on {} legs{}", clues.names("head") ? "sure" : "likely",
                           2 * clues.legPairs, clues.names("head") ? " and has a named head" : "");
    return clues.names("head") ? "likely, since it has a named head and does not stand upright"
                               : "a guess, since it has neither a named head nor four legs";
}

// The hips are left out, since they are always where the legs and the spine meet.
std::string rolesCertainty(const RigClues& clues, ActorKind kind) {
    std::vector<std::string> byShape;
    size_t byName = 0;
    for (const std::string& role : roleNamesOf(kind)) {
        if (role == "hips" || !clues.reading.roles.contains(role))
            continue;
        if (jointIn(clues.named, role) == clues.reading.roles.at(role))
            ++byName;
        else
            byShape.push_back(role);
    }
    if (byShape.empty())
        return clues.declared ? "sure, since the file declares them" : "sure, since their names agree with the tree";
    if (byName == 0)
        return "a guess, from the skeleton's shape alone";
    return fmt::format("likely; these are not from a name: {}", fmt::join(byShape, ", "));
}

std::string facingCertainty(const RigClues& clues) {
    if (!clues.reading.humanoid) {
        if (clues.legPairs > 0)
            return clues.names("head") ? "sure, from its legs and its named head"
                                       : "likely, from its legs and its shape";
        return clues.names("head") ? "likely, from its named head; with no legs to stand on, +Y is taken for up"
                                   : "a guess, since nothing tells its head from its tail";
    }
    const bool toes = toesShowFacing(clues.bones, clues.reading.roles);
    const bool sides = clues.names("left_foot") || clues.names("left_hand");
    if (toes)
        return sides ? "sure, from its toes and its named sides" : "likely, from its toes";
    return sides ? "likely, from its named sides" : "a guess, since it has neither toes nor named sides";
}

std::string sizeCertainty(float scale) {
    if (scale == 1)
        return "likely, since it is plausible in metres";
    return scale == 0.01F ? "likely, since it is plausible in centimetres"
                          : "a guess, since it is plausible in neither metres nor centimetres";
}

} // namespace

std::vector<std::string> certaintyReport(const ActorSpec& spec, const Model& model, const RigReading& reading) {
    if (spec.kind != (reading.humanoid ? ActorKind::Body : ActorKind::Neck))
        return {};
    const RigClues clues(model, reading);
    std::vector<std::string> lines{"Kind: " + kindCertainty(clues)};
    ActorSpec found;
    found.kind = spec.kind;
    try {
        found = placeActor(found, model, reading);
    } catch (const InputError&) {
        return lines; // The roles that were found make no rig, so those that play are the user's.
    }
    if (found.roles == spec.roles)
        lines.push_back("Roles: " + rolesCertainty(clues, spec.kind));
    if (found.forward == spec.forward && found.up == spec.up)
        lines.push_back("Facing: " + facingCertainty(clues));
    if (found.scale == spec.scale)
        lines.push_back("Size: " + sizeCertainty(spec.scale));
    return lines;
}

} // namespace sinew
