#include "editor/panels/rig/joint_picker.h"

#include "text/text.h"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <utility>

namespace sinew {
namespace {

constexpr ImU32 dotColour = IM_COL32(235, 240, 245, 255);
constexpr ImU32 roleColour = IM_COL32(255, 190, 70, 255);

struct TreeRow {
    int joint;
    int indent;
};

// A chain is indented once under its first joint, so that a long one stays in the panel.
std::vector<TreeRow> rowsOf(const Skeleton& skeleton, const std::string& wanted) {
    std::vector<int> children(skeleton.joints.size());
    for (const Joint& joint : skeleton.joints)
        if (joint.parent != noJoint)
            ++children[joint.parent];
    std::vector<int> indents;
    std::vector<TreeRow> rows;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const int parent = skeleton.joints[joint].parent;
        const auto startsChain = [&](int each) {
            return skeleton.joints[each].parent == noJoint || children[skeleton.joints[each].parent] > 1;
        };
        indents.push_back(parent == noJoint ? 0
                                            : indents[parent] + (startsChain(joint) || startsChain(parent) ? 1 : 0));
        if (wanted.empty() || lowerCase(jointLabel(skeleton, joint)).find(wanted) != std::string::npos)
            rows.push_back({joint, wanted.empty() ? std::min(indents.back(), 16) : 0});
    }
    return rows;
}

} // namespace

std::string jointLabel(const Skeleton& skeleton, int joint) {
    const Joint& found = skeleton.joints[joint];
    return found.name.empty() ? fmt::format("#{}", found.node) : found.name;
}

int JointPicker::drawTree(const Skeleton& skeleton, int marked) {
    if (std::exchange(fresh, false))
        ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    const bool entered =
        ImGui::InputTextWithHint("##joints", "Search joints", &search, ImGuiInputTextFlags_EnterReturnsTrue);
    const std::vector<TreeRow> rows = rowsOf(skeleton, lowerCase(trim(search)));
    int clicked = entered && !rows.empty() ? rows.front().joint : noJoint;
    ImGui::BeginChild("tree", {0, 0}, true);
    if (std::exchange(scrolledTo, marked) != marked)
        if (const auto row = std::ranges::find(rows, marked, &TreeRow::joint); row != rows.end())
            ImGui::SetScrollY(static_cast<float>(row - rows.begin() - 3) * ImGui::GetTextLineHeightWithSpacing());
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()));
    while (clipper.Step()) {
        for (const auto [joint, indent] :
             std::span(rows).subspan(clipper.DisplayStart, clipper.DisplayEnd - clipper.DisplayStart)) {
            ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(0.6F) * static_cast<float>(indent));
            ImGui::PushStyleVar(ImGuiStyleVar_Alpha, skeleton.joints[joint].skinned ? 1 : 0.55F);
            clicked = listRow(joint, jointLabel(skeleton, joint), joint == marked) ? joint : clicked;
            ImGui::PopStyleVar();
            hoveredInTree = ImGui::IsItemHovered() ? joint : hoveredInTree;
        }
    }
    if (rows.empty())
        showDimText("No joint has that in its name.");
    ImGui::EndChild();
    return clicked;
}

int JointPicker::drawDots(const Projection& projection, const Skeleton& skeleton, const Pose& pose, int marked,
                          std::span<const int> withRoles) {
    const vec2 mouse = fromGui(ImGui::GetMousePos());
    const bool pointing = beginPictureWindow(projection.view);
    const bool hasSkin = std::ranges::any_of(skeleton.joints, &Joint::skinned);
    int hovered = noJoint;
    float nearest = pointing ? em(0.9F) : 0;
    int drawn = 0;
    for (int joint = 0; joint < skeleton.size() && drawn < 2000; ++joint) {
        const auto pixel = projection.pixel(pose.position(joint));
        if (!pixel || (hasSkin && !skeleton.joints[joint].skinned))
            continue;
        ++drawn;
        const bool hasRole = std::ranges::find(withRoles, joint) != withRoles.end();
        drawDot(*pixel, hasRole ? roleColour : dotColour, em(hasRole ? 0.25F : 0.15F));
        if (const float distance = glm::distance(*pixel, mouse); distance < nearest) {
            nearest = distance;
            hovered = joint;
        }
    }
    for (const int joint : {marked, hovered, std::exchange(hoveredInTree, noJoint)}) {
        const auto pixel =
            joint == noJoint || joint >= skeleton.size() ? std::nullopt : projection.pixel(pose.position(joint));
        if (pixel)
            drawNamedRing(*pixel, joint == marked ? accentColour : plateColour, jointLabel(skeleton, joint));
    }
    const bool clicked = ImGui::IsItemActivated();
    ImGui::End();
    return clicked ? hovered : noJoint;
}

} // namespace sinew
