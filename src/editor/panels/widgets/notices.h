#pragma once

#include "editor/panels/widgets/widgets.h"

#include <deque>
#include <string>

namespace sinew {

// Messages that show over the picture for a while.
class Notices {
public:
    void tell(std::string text) { add(std::move(text), accentColour); }
    void warn(std::string text) { add(std::move(text), alarmColour); }

    void withdraw(std::string_view text);
    void draw(const Area& view);
    [[nodiscard]] bool empty() const { return shown.empty(); }

private:
    struct Notice {
        std::string text;
        ImU32 colour;
        float secondsLeft;
    };

    void add(std::string text, ImU32 colour);

    std::deque<Notice> shown;
};

} // namespace sinew
