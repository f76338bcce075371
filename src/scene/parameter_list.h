#pragma once

#include "scene/params.h"
#include "scene/scene_spec.h"

#include <functional>

// The one list of parameters, from which panels, scene files, --set and takes all work.
namespace sinew {

struct Parameter {
    std::string key;
    std::string_view group; // The title of its section in the panel.
    ParameterInfo info;
    bool (*appliesTo)(const SceneSpec&);
    std::function<float(const Params&)> get;
    std::function<void(const SceneSpec&, Params&, float)> set;
    // For a choice: the name at an index, or nothing past the last.
    std::function<std::optional<std::string_view>(const SceneSpec&, const Params&, size_t)> choiceAt;

    [[nodiscard]] SettingValue value(const SceneSpec& scene, const Params& params) const;
    [[nodiscard]] SettingValue defaultValue(const SceneSpec& scene, const Params& params) const;
    [[nodiscard]] std::vector<std::string> choices(const SceneSpec& scene, const Params& params) const;
    [[nodiscard]] bool affectsMotion() const { return !key.starts_with("show.") && !key.starts_with("input."); }
};

const std::vector<Parameter>& allParameters();

// The parameter that holds a channel of the autopilot's graph at one key, such as "graph.radius_3".
std::string graphKeyName(int channel, int key);

// Those that do something in this scene.
std::vector<const Parameter*> parametersOf(const SceneSpec& scene);

// Throws InputError for an unknown key.
const Parameter& findParameter(std::string_view key);
} // namespace sinew
