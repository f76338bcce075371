#include "ui/hud.h"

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
    if (status.playing) {
        hints = {{"Space", "pause"}, {"Esc", "back to live"}};
    } else {
        if (driven.body || driven.neck)
            hints.push_back({"Mouse", "move"});
        if (std::ranges::any_of(scene.actors, [](const Actor& actor) { return actor.neck.has_value(); }))
            hints.push_back({"Click", "strike"});
        if (scene.actors.size() > 1)
            hints.push_back({"Tab", scene.spec.actors[(selected.actor + 1) % scene.actors.size()].name});
        if (driven.body || driven.neck)
            hints.push_back({"P", status.autopilotHeld ? "take over" : "autopilot"});
    }
    hints.push_back({cameras > 1 ? fmt::format("1–{}", cameras) : "1", "camera"});
    hints.push_back({"Right drag", "orbit"});
    hints.push_back({"Wheel", "zoom"});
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

std::string headline(const Scene& scene, Selection selected, const Status& status) {
    const Actor& driven = scene.actors[selected.actor];
    const std::string& name = scene.spec.actors[selected.actor].name;
    if (status.playing)
        return "Playing the take";
    if (!driven.body && !driven.neck)
        return "This model has no roles, so it only plays its clips. Choose one under Stance.";
    if (status.steering)
        return fmt::format("You drive the {}", name);
    return fmt::format("The {} is on autopilot. {} to take over.", name,
                       status.autopilotHeld ? "Press P" : "Move the mouse");
}

} // namespace

void drawHud(const Area& view, const Scene& scene, const Frame& frame, const Status& status) {
    const ImVec2 corner(view.min.x + em(0.5F), view.min.y + em(0.5F));
    const Area title = drawPlate(corner, {0, 0}, plateColour, headline(scene, frame.selected, status));
    if (status.recordedSeconds)
        drawPlate({corner.x, title.max.y + em(0.3F)}, {0, 0}, alarmColour,
                  fmt::format("Recording {:.1f} s", *status.recordedSeconds));
    for (size_t index = 0; index < scene.actors.size(); ++index) {
        if (const ActorFrame& hunter = frame.actors[index]; hunter.hits + hunter.misses > 0) {
            drawPlate({view.max.x - em(0.5F), corner.y}, {1, 0}, plateColour,
                      fmt::format("Hits {}   Misses {}", hunter.hits, hunter.misses));
            break;
        }
    }
    drawHints(view, hintsFor(scene, frame.selected, status));
}

} // namespace sinew
