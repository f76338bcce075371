#pragma once

#include "hunt/hunt_spec.h"
#include "scene/scene_spec.h"

#include <variant>

namespace sinew {

using SettingValue = std::variant<bool, float, std::string>;

// All of a scene file.
struct SandboxSpec : SceneSpec {
    HuntSpec hunt;
    std::map<std::string, SettingValue> parameters; // By the keys that --set takes.

    static void fields(auto& self, auto&& visit) {
        SceneSpec::fields(self, visit);
        visit("hunt", self.hunt);
        visit("parameters", self.parameters);
    }
};

// Calls `visit` with everything in the scene that names a model.
void forEachPlacement(auto& spec, auto&& visit) {
    const auto each = [&](auto& list) {
        for (auto& item : list)
            visit(item);
    };
    each(spec.actors);
    each(spec.props);
    each(spec.hunt.prey);
    for (auto& stance : spec.stances)
        each(stance.props);
}

} // namespace sinew
