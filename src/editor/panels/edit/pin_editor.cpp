#include "editor/panels/edit/pin_editor.h"

#include "editor/panels/spoken_names.h"
#include "editor/panels/widgets/widgets.h"
#include "scene/posed_frame.h"
#include "scene/tidy.h"

namespace sinew {
namespace {

constexpr ImU32 pinColour = IM_COL32(255, 190, 70, 255);
constexpr ImU32 aimColour = IM_COL32(170, 230, 120, 255);

// Two to a row.
bool optionalPoint(const std::string& label, std::optional<vec3>& point, vec3 whenSwitchedOn, int& column) {
    if (column++ % 2 == 1)
        ImGui::SameLine(ImGui::GetContentRegionMax().x / 2);
    bool on = point.has_value();
    ImGui::PushID(column);
    const bool changed = ImGui::Checkbox("##on", &on);
    ImGui::PopID();
    ImGui::SameLine();
    showText(label);
    if (changed)
        point = on ? std::optional(tidy(whenSwitchedOn)) : std::nullopt;
    return changed;
}

bool drawLead(const Actor& actor, int lead, PoseSpec& pose) {
    std::vector<std::string> names;
    for (const Effector& effector : actor.effectors)
        names.push_back(spokenName(effector.name));
    ImGui::AlignTextToFramePadding();
    showText("Led by");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    const int chosen = dropDown("##lead", names, lead);
    if (chosen < 0 || chosen == lead)
        return false;
    pose.lead = actor.effectors[chosen].name;
    pose.effectors[pose.lead].goal.reset();
    return true;
}

// Two to a row.
bool drawPostureSliders(const Actor& actor, PoseSpec& pose) {
    bool changed = false;
    int column = 0;
    const auto slider = [&](float& value, vec2 range, const std::string& format) {
        if (column++ % 2 == 1)
            ImGui::SameLine();
        ImGui::PushID(column);
        const bool moved = barSlider("##value", value, range, format);
        ImGui::PopID();
        changed = changed || moved;
        return moved;
    };
    ImGui::PushItemWidth((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
    if (actor.trunk() != nullptr) {
        slider(pose.posture.lean, {-30, 70}, "lean %.0f deg");
        slider(pose.posture.hipFreedom, {0, 2}, "hip freedom %.2f");
    }
    for (const LimbPart& limb : actor.limbs) {
        if (limb.type != LimbType::Leg)
            continue;
        std::string label = spokenName(limb.name);
        std::erase(label, '%'); // The label is a format.
        if (float turn = pose.effectors[limb.name].foot().turn; slider(turn, {-90, 90}, label + " %.0f deg"))
            pose.effectors[limb.name].turn = turn;
    }
    ImGui::PopItemWidth();
    return changed;
}

} // namespace

std::vector<DragHandle> pinHandles(const Actor& actor, int lead, const ActorFrame& frame, PoseSpec& pose) {
    const auto fromRest = [&](int joint) { return Transform{actor.rest.position(joint)}.matrix(); };
    std::vector<DragHandle> handles;
    if (const TrunkPart* trunk = actor.trunk())
        handles.push_back({&pose.posture.hipOffset, "hips", pinColour, fromRest(trunk->spine.front())});
    for (const LimbPart& limb : actor.limbs) {
        EffectorSpec& spec = pose.effectors[limb.name];
        const std::string label = spokenName(limb.name);
        const int chest = limb.carrier.joint;
        if (limb.type == LimbType::Leg)
            handles.push_back({&spec.offset.emplace(spec.foot().offset), label, pinColour, fromRest(limb.limb.end)});
        if (spec.pin && limb.effector != lead)
            handles.push_back({&*spec.pin, label, pinColour,
                               spec.hand().carried
                                   ? poseOf(actor, frame).inActor[chest] * glm::inverse(actor.rest.inActor[chest])
                                   : mat4(1)});
        if (auto& aim = spec.fingersToward ? spec.fingersToward : spec.fistToward)
            handles.push_back({&*aim, label + " aim", aimColour});
    }
    for (auto& [name, spec] : pose.effectors)
        if (spec.goal && actor.findEffector(name) != noEffector)
            handles.push_back({&*spec.goal, spokenName(name) + (name == "gaze" ? "" : " goal"), aimColour});
    return handles;
}

bool drawPoseFields(const Actor& actor, int lead, const ActorFrame& frame, PoseSpec& pose) {
    bool changed = drawLead(actor, lead, pose);
    changed = drawPostureSliders(actor, pose) || changed;

    const Pose shown = poseOf(actor, frame);
    int column = 0;
    for (int index = 0; index < std::ssize(actor.effectors); ++index) {
        const Effector& effector = actor.effectors[index];
        EffectorSpec& spec = pose.effectors[effector.name];
        const vec3 place = effectorPoint(actor, index, shown, effector.range);
        if (index == lead || effector.kind == Effector::Kind::Foot || effector.kind == Effector::Kind::Hips)
            continue; // Feet and hips have their offsets.
        if (effector.kind != Effector::Kind::Hand || spec.goal) {
            changed = optionalPoint("Goal for " + spokenName(effector.name), spec.goal, place, column) || changed;
        } else if (optionalPoint("Pin " + spokenName(effector.name), spec.pin, place, column)) {
            spec.carried.reset();
            changed = true;
        }
    }
    return changed;
}

} // namespace sinew
