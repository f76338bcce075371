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

std::string headline(const Scene& scene, Selection selected, const Status& status) {
    const Actor& driven = scene.actors[selected.actor];
    const std::string& name = scene.spec.actors[selected.actor].name;
    if (status.reading)
        return fmt::format("Reading {}…", *status.reading);
    if (status.rigging)
        return "The rig. Yellow joints have a role.";
    if (status.playing && !status.editing)
        return fmt::format("{}. Move any slider to try it on this take.", status.paused ? "Paused" : "Playing");
    if (status.editing)
        return "Editing. The surface is green where it can be reached, and red where it cannot.";
    if (status.studying)
        return "The classic solver, a step at a time";
    if (!driven.body && !driven.neck)
        return "Each of this model's clips is a stance. To drive it with the mouse, press B and choose its joints.";
    if (status.captured)
        return "The pointer is captured. Esc lets it go.";
    if (status.steering)
        return fmt::format("You drive the {}", name);
    return fmt::format("The {} is on autopilot. {} to take over.", name,
                       status.autopilotHeld ? "Press P" : "Move the mouse");
}

std::optional<std::string> wayToFish(const Transform& root, const Frame& frame) {
    std::optional<vec3> nearest;
    for (const Transform& fish : frame.prey)
        if (const vec3 place = root.localPoint(fish.translation);
            fish.scale.x > 0 && (!nearest || glm::length(place) < glm::length(*nearest)))
            nearest = place;
    if (!nearest)
        return std::nullopt;
    const vec3 size = glm::abs(*nearest);
    const char* way = size.y > std::max(size.x, size.z) ? (nearest->y > 0 ? "above" : "below")
                      : size.x > size.z                 ? (nearest->x > 0 ? "to the left" : "to the right")
                                                        : (nearest->z > 0 ? "ahead" : "behind");
    return fmt::format("No fish in range; the nearest is {:.0f} m {}", glm::length(*nearest), way);
}

void drawTally(ImVec2 topRight, const Scene& scene, const Frame& frame) {
    const ActorFrame& hunter = frame.actors[scene.firstHunter()];
    const auto row = [&](ImU32 colour, const std::string& text) {
        topRight.y = drawPlate(topRight, {1, 0}, colour, text).max.y + em(0.3F);
    };
    row(plateColour, fmt::format("Hits {}   Misses {}", hunter.hits, hunter.misses));
    if (frame.actors.size() > scene.actors.size()) {
        int rivalHits = 0;
        for (size_t rival = scene.actors.size(); rival < frame.actors.size(); ++rival)
            rivalHits += frame.actors[rival].hits;
        row(plateColour, fmt::format("Rivals' hits {}   Snaps at you {}", rivalHits, hunter.snappedAt));
    }
    if (hunter.markedPrey < 0 && hunter.phase == StrikePhase::Idle && scene.swimmer >= 0)
        if (const auto way = wayToFish(hunter.root, frame))
            row(plateColour, *way);
    if (hunter.outOfReach)
        row(alarmColour, "Out of reach");
}

} // namespace

void drawDuelScores(const Area& view, const std::array<DuelScore, 2>& scores) {
    const float middle = std::round((view.min.x + view.max.x) / 2);
    ImGui::GetBackgroundDrawList()->AddRectFilled({middle - 1, view.min.y}, {middle + 1, view.max.y - em(4)},
                                                  plateColour);
    for (const size_t side : {0, 1}) {
        const DuelScore& score = scores[side];
        std::string text = fmt::format("{}: hits {}, misses {}", neckSolverNames[static_cast<size_t>(score.solver)],
                                       score.hits, score.misses);
        if (score.seconds > 0)
            text += fmt::format("\nlast strike {:.2f} s, sharpest joint {:.0f}°", score.seconds, score.bendDegrees);
        drawPlate({middle + (static_cast<float>(side) - 0.5F) * view.size().x / 2, view.min.y + em(4.5F)}, {0.5F, 0},
                  plateColour, text);
    }
}

void drawMapLegend(const Area& view, const ReachMap& map) {
    using enum ReachMap::Outcome;
    std::vector<std::pair<ReachMap::Cell, std::string>> keys{{{.outcome = Reached}, "reached"},
                                                             {{.outcome = Stretched}, "stretched"}};
    if (map.colouring == MapColouring::Time)
        keys = {{{{}, Reached, map.seconds.x}, fmt::format("bitten in {:.2f} s", map.seconds.x)},
                {{{}, Reached, map.seconds.y}, fmt::format("in {:.2f} s", map.seconds.y)}};
    keys.push_back({{}, map.colouring == MapColouring::Time ? "missed, or out of range" : "missed"});
    ImVec2 at(view.min.x + em(0.5F), view.min.y + em(2.4F));
    for (const auto& [cell, text] : keys) {
        const vec3 colour = 0.6F * map.colourOf(cell);
        at.x = drawPlate(at, {0, 0}, ImColor(colour.r, colour.g, colour.b), text).max.x + em(0.2F);
    }
    drawPlate(at, {0, 0}, plateColour, fmt::format("to {:.1f} m from the neck's base", map.farthest));
}

void drawHud(const Area& view, const Scene& scene, const Frame& frame, const Status& status) {
    const ImVec2 corner(view.min.x + em(0.5F), view.min.y + em(0.5F));
    const Area title = drawPlate(corner, {0, 0}, plateColour, headline(scene, frame.selected, status));
    if (status.recordedSeconds)
        drawPlate({corner.x, title.max.y + em(0.3F)}, {0, 0}, alarmColour,
                  fmt::format("Recording {:.1f} s", *status.recordedSeconds));
    if (status.hasCreature && !status.duelling)
        drawTally({view.max.x - em(0.5F), corner.y}, scene, frame);
    drawHints(view, hintsFor(scene, frame.selected, status));
}

} // namespace sinew
