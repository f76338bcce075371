#include "editor/panels/edit/pin_editor.h"
#include "scene/tidy.h"

namespace sinew {
namespace {

constexpr ImU32 pinColour = IM_COL32(255, 190, 70, 255);
constexpr ImU32 aimColour = IM_COL32(170, 230, 120, 255);

const std::array<std::string, 2> sideNames{"left", "right"};

bool optionalPoint(const char* label, std::optional<vec3>& point, vec3 whenSwitchedOn) {
    bool on = point.has_value();
    if (!ImGui::Checkbox(label, &on))
        return false;
    point = on ? std::optional(tidy(whenSwitchedOn)) : std::nullopt;
    return true;
}

} // namespace

std::vector<Handle> pinHandles(const Actor& actor, const ActorFrame& frame, BodyStance& body) {
    const BodyRig& rig = *actor.body;
    const auto fromRest = [&](int joint) { return Transform{rig.rest.position(joint)}.matrix(); };
    std::vector<Handle> handles{{&body.hipOffset, "hips", pinColour, fromRest(rig.hips())}};
    for (const int side : {leftSide, rightSide}) {
        HandPlacement& hand = body.hands[side];
        if (rig.legs[side].exists())
            handles.push_back(
                {&body.feet[side].offset, sideNames[side] + " foot", pinColour, fromRest(rig.legs[side].end)});
        if (hand.pin && static_cast<int>(body.lead) != side)
            handles.push_back({&*hand.pin, sideNames[side] + " hand", pinColour,
                               hand.carried ? rig.carriedByChest(poseOf(actor, frame)) : mat4(1)});
        if (auto& aim = hand.fingersToward ? hand.fingersToward : hand.fistToward)
            handles.push_back({&*aim, sideNames[side] + " aim", aimColour});
    }
    if (body.gaze)
        handles.push_back({&*body.gaze, "gaze", aimColour});
    return handles;
}

bool drawBodyFields(const Actor& actor, const ActorFrame& frame, BodyStance& body) {
    const Pose pose = poseOf(actor, frame);
    ImGui::AlignTextToFramePadding();
    showText("Led by");
    ImGui::SameLine();
    const int lead = chips({"left hand", "right hand", "head"}, static_cast<int>(body.lead));
    bool changed = lead >= 0 && lead != static_cast<int>(body.lead);
    body.lead = changed ? static_cast<Lead>(lead) : body.lead;

    ImGui::PushItemWidth((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
    const auto slider = [&](const char* id, float& value, vec2 range, const char* format) {
        changed |= barSlider(id, value, range, format);
    };
    slider("##lean", body.lean, {-30, 70}, "lean %.0f deg");
    ImGui::SameLine();
    slider("##freedom", body.hipFreedom, {0, 2}, "hip freedom %.2f");
    slider("##left", body.feet[leftSide].turn, {-90, 90}, "left foot %.0f deg");
    ImGui::SameLine();
    slider("##right", body.feet[rightSide].turn, {-90, 90}, "right foot %.0f deg");
    ImGui::PopItemWidth();

    for (const int side : {leftSide, rightSide}) {
        HandPlacement& hand = body.hands[side];
        if (!actor.body->arms[side].exists())
            continue;
        if (optionalPoint(side == leftSide ? "Pin left" : "Pin right", hand.pin,
                          pose.position(actor.body->arms[side].end))) {
            hand.carried = false;
            changed = true;
        }
        ImGui::SameLine();
    }
    return optionalPoint("Gaze", body.gaze, pose.position(actor.head()) + 0.6F * forwardAxis) || changed;
}

} // namespace sinew
