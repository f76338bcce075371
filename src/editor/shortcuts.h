#pragma once

#include "editor/event.h"
#include "editor/panels/request.h"

#include <set>

namespace sinew {

// What a key press asks for. While text is being typed, only keys with Ctrl count.
std::optional<Request> shortcutFor(const Event& key, const SceneSpec& scene, Selection selected, const Status& status,
                                   bool typing);

// The swimming keys that are down.
class SwimKeys {
public:
    // Returns the effort that they now ask for.
    vec3 update(const Event& key, bool typing);

private:
    std::set<int> held;
};

} // namespace sinew
