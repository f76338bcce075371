#include "setup/rig_report.h"

#include "rig/reading.h"

#include <fmt/format.h>

namespace sinew {
namespace {

std::string axisName(vec3 direction) {
    for (int axis = 0; axis < 3; ++axis)
        if (std::abs(direction[axis]) > 0.9999F * glm::length(direction))
            return fmt::format("{}{}", direction[axis] < 0 ? '-' : '+', "XYZ"[axis]);
    return fmt::format("({:.2f}, {:.2f}, {:.2f})", direction.x, direction.y, direction.z);
}

void reportBody(const BodyRig& rig, std::vector<std::string>& lines) {
    lines.emplace_back("Plays as a humanoid");
    if (rig.neck.empty())
        lines.emplace_back("It has no head");
    for (const int side : {leftSide, rightSide}) {
        for (const auto& [name, limb] : {std::pair{"arm", &rig.arms[side]}, std::pair{"leg", &rig.legs[side]}}) {
            const char* which = side == leftSide ? "left" : "right";
            if (!limb->exists())
                lines.push_back(fmt::format("It has no {} {}", which, name));
            else if (limb->looseEnd)
                lines.push_back(
                    fmt::format("The end of its {} {} hangs from another joint, and is carried along", which, name));
        }
    }
}

} // namespace

std::vector<std::string> rigReport(const Scene& scene, int index) {
    const ActorSpec& spec = scene.spec.actors[index];
    const Actor& actor = scene.actors[index];
    const Model& model = *actor.model;
    std::vector<std::string> lines{fmt::format("Joints {}, triangles {}, images {}, clips {}",
                                               std::ranges::count(model.skeleton.joints, true, &Joint::skinned),
                                               model.triangleCount(), model.images.size(), model.clips.size())};
    if (actor.body)
        reportBody(*actor.body, lines);
    else if (actor.neck)
        lines.push_back(fmt::format("Plays as a creature, with {} bones and {:.2f} m from the neck's base to the bite",
                                    actor.neck->bones(), actor.neck->length));
    else
        lines.emplace_back("Only plays its clips: it has no humanoid or neck set up");
    lines.push_back(fmt::format("Faces {} with {} up", axisName(spec.forward), axisName(spec.up)));
    if (spec.scale != 1)
        lines.push_back(spec.scale == 0.01F ? "Taken to be in centimetres"
                                            : fmt::format("Scaled by {:.3g}", spec.scale));
    if (spec.stand)
        lines.emplace_back("Stood upright with its arms lowered");
    if (!spec.springs.empty())
        lines.push_back(fmt::format("Spring chains {}", spec.springs.size()));
    std::ranges::copy(readRig(model).notes, std::back_inserter(lines));
    std::ranges::copy(model.notes, std::back_inserter(lines));
    return lines;
}

} // namespace sinew
