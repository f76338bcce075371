#include "editor/panels/links/link_panel.h"

#include "editor/panels/links/link_fields.h"
#include "editor/panels/links/link_picker.h"
#include "editor/panels/spoken_names.h"

#include <fmt/format.h>

namespace sinew {
namespace {

// A link whose effector this rig lacks does nothing, and is not listed.
bool isListed(const Link& link, int stance) {
    return link.effector != noEffector && (link.stance == everyStance || link.stance == stance);
}

std::string spokenLink(const LinkSpec& link) {
    const std::string leader = link.joint.empty()      ? link.to
                               : link.to == link.actor ? "own " + link.joint
                                                       : link.to + "'s " + link.joint;
    return fmt::format("{}'s {} → {}", link.actor, spokenName(link.effector), leader);
}

} // namespace

bool LinkPanel::drawPanel(const PanelInput& input, const PosedFrame& posed, SceneSpec& spec) {
    const std::vector<Link>& links = input.scene.links;
    if (std::exchange(shownVersion, input.status.sceneVersion) != input.status.sceneVersion)
        follower.reset();
    if (selected >= std::ssize(links) || (selected >= 0 && !isListed(links[selected], input.frame.selected.stance)))
        selected = -1;
    drawNewLink(input.scene);
    ImGui::Separator();
    drawList(input);
    const bool changed = selected >= 0 && drawSelected(input, posed, spec);
    deleteWanted = false;
    return changed;
}

void LinkPanel::drawNewLink(const Scene& scene) {
    showWrapped(
        "To make a link, click an effector's green dot, and then the joint, body or prop that it should follow.");
    ImGui::AlignTextToFramePadding();
    showText("Or choose");
    ImGui::SameLine(em(5.2F));
    ImGui::SetNextItemWidth(-1);
    ImGui::PushID("new");
    if (const auto chosen = drawFollowerList(scene, follower))
        follower = chosen;
    ImGui::PopID();
    if (const int chosen = chips({"Go to the point", "Keep the present offset"}, static_cast<int>(start)); chosen >= 0)
        start = static_cast<LinkStart>(chosen);
}

void LinkPanel::drawList(const PanelInput& input) {
    const SandboxScene& scene = input.scene;
    const int stance = input.frame.selected.stance;
    const bool any = std::ranges::any_of(scene.links, [&](const Link& link) { return isListed(link, stance); });
    showDimText(fmt::format("{} in the stance {}", any ? "Links" : "No links", scene.spec.stances[stance].name));
    for (int index = 0; index < std::ssize(scene.links); ++index)
        if (isListed(scene.links[index], stance) &&
            listRow(index, spokenLink(statedLink(scene.spec, index)), index == selected))
            selected = index;
}

bool LinkPanel::drawSelected(const PanelInput& input, const PosedFrame& posed, SceneSpec& spec) {
    ImGui::Separator();
    const Link& link = input.scene.links[selected];
    bool changed = drawLinkFields(posed, link, statedLink(spec, selected));

    const auto prop = std::ranges::find(input.scene.props, statedLink(spec, selected).to, &Prop::name);
    const bool followsStanceProp =
        statedLink(spec, selected).joint.empty() && prop != input.scene.props.end() && prop->stance != everyStance;
    if (bool everywhere = link.stance == everyStance;
        !followsStanceProp && spec.stances.size() > 1 && ImGui::Checkbox("In every stance", &everywhere)) {
        selected = addLink(removeLink(selected, spec), everywhere ? everyStance : input.frame.selected.stance, spec);
        changed = true;
    }
    if (ImGui::Button("Delete the link") || deleteWanted) {
        removeLink(std::exchange(selected, -1), spec);
        changed = true;
    }
    return changed;
}

bool LinkPanel::drawInPicture(const Area& view, const PanelInput& input, const PosedFrame& posed, SceneSpec& spec) {
    const Projection projection{input.viewpoint.worldToClip, view};
    std::vector<DragHandle> offset;
    if (selected >= 0 && !follower) {
        const Transform leader =
            leaderFrame(posed, input.scene.links[selected], statedLink(input.scene.spec, selected));
        offset.push_back({&statedLink(spec, selected).offset, "offset", linkColour, leader.matrix()});
    }
    const ViewportHandles::Outcome outcome = handles.update(projection, offset);
    if (!follower) {
        if (const auto found = pointAtFollower(posed, projection, outcome.pointer); outcome.clicked) {
            follower = found;
            selected = -1;
        }
        return outcome.moved;
    }
    const std::optional<Leader> leader = pointAtLeader(input.scene, posed, *follower, projection, outcome.pointer);
    if (!outcome.clicked || !leader)
        return false;
    selected = addPickedLink(posed, *follower, *leader, start, spec);
    follower.reset();
    return true;
}

} // namespace sinew
