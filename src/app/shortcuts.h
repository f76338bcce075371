#pragma once

#include "app/event.h"
#include "ui/request.h"

namespace sinew {

// What a key press asks for. While text is being typed, only keys with Ctrl count.
std::optional<Request> shortcutFor(const Event& key, const SceneSpec& scene, Selection selected, const Status& status,
                                   bool typing);

} // namespace sinew
