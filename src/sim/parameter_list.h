#pragma once

#include "sim/params.h"
#include "sim/scene_spec.h"

#include <functional>

// The one list of parameters, from which panels, scene files, --set and takes all work.
namespace sinew {

struct Setting {
    std::string key;
    SettingValue value; // A choice goes by its name, which outlasts its place in the list.

    bool operator==(const Setting&) const = default;

    static void fields(auto& self, auto&& visit) {
        visit("key", self.key);
        visit("value", self.value);
    }
};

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

// These throw InputError for an unknown key or a bad value, and then change nothing.
const Parameter& findParameter(std::string_view key);
void applySetting(const SceneSpec& scene, const Setting& setting, Params& params);
// In the list's order, so that a stance is chosen before its camera.
void applySettings(const SceneSpec& scene, std::vector<Setting> settings, Params& params);
Setting parseSetting(const SceneSpec& scene, std::string_view keyEqualsValue);

bool affectMotion(const std::vector<Setting>& settings);

// Every parameter of the scene, and any other that has been changed, by key.
std::map<std::string, SettingValue> settingsOf(const SceneSpec& scene, const Params& params);

std::string toText(const SettingValue& value);

} // namespace sinew
