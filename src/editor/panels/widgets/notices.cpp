#include "editor/panels/widgets/notices.h"

#include <algorithm>

namespace sinew {

void Notices::add(std::string text, ImU32 colour) {
    constexpr size_t maxShown = 4;
    constexpr float charactersPerSecond = 15;
    withdraw(text);
    const float seconds = std::min(20.0F, 3 + static_cast<float>(text.size()) / charactersPerSecond);
    shown.push_back({std::move(text), colour, seconds});
    if (shown.size() > maxShown)
        shown.pop_front();
}

void Notices::withdraw(std::string_view text) {
    std::erase_if(shown, [&](const Notice& notice) { return notice.text == text; });
}

void Notices::draw(const Area& view) {
    float top = view.min.y + em(2.6F);
    for (Notice& notice : shown) {
        const ImVec2 at((view.min.x + view.max.x) / 2, top);
        top = drawPlate(at, {0.5F, 0}, notice.colour, notice.text, 0.7F * view.size().x).max.y + em(0.3F);
        notice.secondsLeft -= ImGui::GetIO().DeltaTime;
    }
    std::erase_if(shown, [](const Notice& notice) { return notice.secondsLeft <= 0; });
}

} // namespace sinew
