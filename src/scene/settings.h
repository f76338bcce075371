#pragma once

#include "scene/parameter_list.h"

namespace sinew {

// A value for one parameter, from a panel, a file or --set.
struct Setting {
    std::string key;
    SettingValue value; // A choice goes by its name, which outlasts its place in the list.

    bool operator==(const Setting&) const = default;

    static void fields(auto& self, auto&& visit) {
        visit("key", self.key);
        visit("value", self.value);
    }
};

// Those that a scene opens with.
std::vector<Setting> settingsIn(const SceneSpec& scene);

// These throw InputError for an unknown key or a bad value, and then change nothing.
void applySetting(const SceneSpec& scene, const Setting& setting, Params& params);
// In the list's order, so that a stance is chosen before its camera.
void applySettings(const SceneSpec& scene, std::vector<Setting> settings, Params& params);
Setting parseSetting(const SceneSpec& scene, std::string_view keyEqualsValue);

bool affectMotion(const std::vector<Setting>& settings);

// Every parameter of the scene, and any other that has been changed, by key.
std::map<std::string, SettingValue> settingsOf(const SceneSpec& scene, const Params& params);

std::string toText(const SettingValue& value);

} // namespace sinew
