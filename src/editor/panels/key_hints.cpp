#include "editor/panels/key_hints.h"

#include <fmt/format.h>

namespace sinew {
namespace {

struct Hint {
    std::string key;
    std::string effect;
};

std::vector<Hint> hintsFor(const Scene& scene, Selection selected, const Status& status) {
    const Actor& driven = scene.actors[selected.actor];
    const size_t cameras = std::min<size_t>(scene.spec.stances[selected.stance].cameras.size(), 9);
    std::vector<Hint> hints;
    if (status.playing && !status.editing) {
        hints = {{"Space", "pause"}, {"← →", "step"}, {"I O", "loop"},
                 {"L", "take over"}, {"G", "edit"},   {"Esc", "back to live"}};
    } else if (status.rigging) {
        hints = {{"Click", "a joint"}, {"Ctrl+Z", "undo"}, {"B", "back to play"}};
    } else if (status.editing) {
        hints = {{"Drag", "a point or an arrow"},
                 {"Double click", "add"},
                 {"Delete", "remove"},
                 {"Ctrl+Z", "undo"},
                 {"G", "back to play"}};
    } else if (status.studying) {
        hints = {{"Space", "pause"}, {"← →", "step"}, {"Esc", "back to live"}};
    } else {
        if (driven.swims)
            hints = {{"WASD", "swim"}, {"E Q", "up, down"}};
        if (driven.body || driven.neck)
            hints.push_back({"Mouse", "move"});
        if (status.hasCreature)
            hints.push_back({"Click", "strike"});
        if (scene.actors.size() > 1)
            hints.push_back({"Tab", scene.spec.actors[(selected.actor + 1) % scene.actors.size()].name});
        if (driven.body || driven.neck)
            hints.push_back({"P", status.autopilotHeld ? "take over" : "autopilot"});
        if (driven.body)
            hints.push_back({"G", "edit"});
        hints.push_back({"B", "rig"});
        if (driven.neck)
            hints.insert(hints.end(), {{"C", status.duelling ? "one solver" : "compare solvers"}, {"M", "reach map"}});
    }
    hints.push_back({cameras > 1 ? fmt::format("1–{}", cameras) : "1", "camera"});
    hints.push_back({"Right drag", "orbit"});
    hints.push_back({"Wheel", "zoom"});
    if (!status.editing && !status.playing)
        hints.push_back({"R", status.recordedSeconds ? "stop and play" : "record"});
    if (status.hasTake && !status.playing)
        hints.push_back({"T", "last take"});
    return hints;
}

// In centred rows along the bottom, as many as it takes.
void drawHints(const Area& view, const std::vector<Hint>& hints) {
    const auto widthOf = [](const Hint& hint) { return sizeOfText(hint.key).x + sizeOfText(hint.effect).x + em(1.4F); };
    std::vector<std::pair<float, std::vector<Hint>>> rows;
    for (const Hint& hint : hints) {
        if (rows.empty() || rows.back().first + widthOf(hint) > view.size().x - em(1))
            rows.emplace_back();
        rows.back().first += widthOf(hint);
        rows.back().second.push_back(hint);
    }
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    float top = view.max.y - em(0.3F + 1.8F * static_cast<float>(rows.size()));
    for (const auto& [width, row] : rows) {
        float left = std::round(view.min.x + (view.size().x - width) / 2);
        canvas.AddRectFilled({left, top}, {left + width, top + em(1.6F)}, plateColour, em(0.35F));
        for (const Hint& hint : row) {
            drawText(canvas, {left + em(0.55F), top + em(0.3F)}, IM_COL32(255, 220, 110, 255), hint.key);
            drawText(canvas, {left + em(0.85F) + sizeOfText(hint.key).x, top + em(0.3F)}, IM_COL32_WHITE, hint.effect);
            left += widthOf(hint);
        }
        top += em(1.8F);
    }
}

} // namespace

void drawKeyHints(const Area& view, const Scene& scene, Selection selected, const Status& status) {
    drawHints(view, hintsFor(scene, selected, status));
}

} // namespace sinew
