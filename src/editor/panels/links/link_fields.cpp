#include "editor/panels/links/link_fields.h"

#include "editor/panels/links/link_picker.h"
#include "editor/panels/rig/joint_picker.h"
#include "scene/joint_reference.h"

namespace sinew {
namespace {

// The next widget fills the rest of the row.
void beginLinkRow(std::string_view label) {
    ImGui::AlignTextToFramePadding();
    showText(label);
    ImGui::SameLine(em(5.2F));
    ImGui::SetNextItemWidth(-1);
}

void drawLinkEnds(const Scene& scene, const Link& link, LinkSpec& stated) {
    const Follower follower{link.actor, link.effector};
    beginLinkRow("Effector");
    if (const auto chosen = drawFollowerList(scene, follower)) {
        const Actor& actor = scene.actors[chosen->actor];
        stated.actor = actor.name;
        stated.effector = actor.effectors[chosen->effector].name;
    }
    beginLinkRow("Follows");
    if (stated.joint.empty())
        return showText(stated.to);
    const Skeleton& skeleton = scene.actors[link.anchor.actor].skeleton;
    std::vector<int> joints;
    std::vector<std::string> names;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (joint != link.anchor.joint.joint && !canFollow(scene, follower, link.anchor.actor, joint))
            continue;
        joints.push_back(joint);
        names.push_back(stated.to + "'s " + jointLabel(skeleton, joint));
    }
    const auto shown = static_cast<int>(std::ranges::find(joints, link.anchor.joint.joint) - joints.begin());
    if (const int chosen = dropDown("##joint", names, shown); chosen >= 0)
        stated.joint = jointReference(skeleton, joints[chosen]);
}

void drawLinkPlacement(const PosedFrame& posed, const Link& link, LinkSpec& stated) {
    constexpr ImGuiSliderFlags clamped = ImGuiSliderFlags_AlwaysClamp;
    const Follower follower{link.actor, link.effector};
    const Transform leader = leaderFrame(posed, link, stated);
    beginLinkRow("Offset");
    ImGui::DragFloat3("##offset", &stated.offset.x, 0.002F, -1000, 1000, "%.3f", clamped);
    explainOnHover("Metres left, up and forward, in the axes of what it follows. You can drag it in the picture too.");
    beginLinkRow("");
    ImGui::BeginDisabled(posed.scene.actors[link.actor].effectors[link.effector].kind == Effector::Kind::Gaze);
    if (helpedButton("Keep present", "Sets the offset and the rotation to those that the effector has now."))
        keepPresentOffset(posed, follower, leader, stated);
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (helpedButton("Zero", "Sends the effector to the joint or the prop itself."))
        stated.offset = vec3(0);

    if (const std::optional<vec3> present = presentRotation(posed, follower, leader)) {
        if (bool turns = stated.rotation.has_value(); ImGui::Checkbox("Turns with what it follows", &turns))
            stated.rotation = turns ? present : std::nullopt;
        if (stated.rotation) {
            beginLinkRow("Rotation");
            ImGui::DragFloat3("##rotation", &stated.rotation->x, 0.5F, -360, 360, "%.0f°", clamped);
            explainOnHover("Pitch, yaw and roll, from the axes of what it follows.");
        }
    }
    beginLinkRow("Standoff");
    ImGui::DragFloat("##standoff", &stated.standoff, 0.005F, 0, 100, "%.2f m", clamped);
    explainOnHover("How far short of the point it stops, as a head does that tracks a fish.");
}

} // namespace

std::optional<Follower> drawFollowerList(const Scene& scene, std::optional<Follower> shown) {
    const std::vector<Follower> followers = followersIn(scene);
    std::vector<std::string> names(followers.size());
    std::ranges::transform(followers, names.begin(), [&](Follower each) { return spokenFollower(scene, each); });
    const int current = shown ? static_cast<int>(std::ranges::find(followers, *shown) - followers.begin()) : -1;
    const int chosen = dropDown("##effector", names, current);
    return chosen >= 0 ? std::optional(followers[chosen]) : std::nullopt;
}

bool drawLinkFields(const PosedFrame& posed, const Link& link, LinkSpec& stated) {
    const LinkSpec before = stated;
    drawLinkEnds(posed.scene, link, stated);
    drawLinkPlacement(posed, link, stated);
    beginLinkRow("Weight");
    barSlider("##weight", stated.weight, {0, 1}, "%.2f");
    explainOnHover("How closely it follows. At 0 it is let go.");
    ImGui::Checkbox("Lets go while the mouse drives it", &stated.unlessDriven);
    return stated != before;
}

} // namespace sinew
