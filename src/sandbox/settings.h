#pragma once

#include "sandbox/parameter_list.h"

namespace sinew {

// A value for one parameter, from a panel, a file or --set.
struct Setting {
    std::string key;    // KEY, ACTOR:KEY or ACTOR:PART:KEY.
    SettingValue value; // A choice goes by its name, which outlasts its place in the list.

    bool operator==(const Setting&) const = default;

    static void fields(auto& self, auto&& visit) {
        visit("key", self.key);
        visit("value", self.value);
    }
};

// The value that takes an actor's or a part's own value away, so that it follows the one above again.
inline const SettingValue inheritedValue = std::string("inherit");

// The scope with which a key starts. Throws InputError if the scene has no such actor or part.
Scope scopeIn(const SandboxScene& scene, std::string_view key);

// The value that is in force for a key, whether or not it is that scope's own.
SettingValue valueOf(const SandboxScene& scene, const Params& params, std::string_view key);

// Those that a scene opens with.
std::vector<Setting> settingsIn(const SandboxSpec& spec);

// These throw InputError for an unknown key or a bad value, and then change nothing.
void applySetting(const SandboxScene& scene, const Setting& setting, Params& params);

// In the list's order, so that a stance is chosen before its camera.
void applySettings(const SandboxScene& scene, std::vector<Setting> settings, Params& params);

Setting parseSetting(const SandboxScene& scene, std::string_view keyEqualsValue);

bool affectMotion(const std::vector<Setting>& settings);

// Every parameter of the scene, any other that has been changed, and every own value, by key.
std::map<std::string, SettingValue> settingsOf(const SandboxScene& scene, const Params& params);

// The settings that turn `from` into `to`, but for what is selected.
std::vector<Setting> changesBetween(const SandboxScene& scene, const Params& from, const Params& to);

// The settings that turn one selection into another.
std::vector<Setting> selectionChanges(const SandboxScene& scene, Selection from, Selection to);

// Removes the own values of actors and parts that the scene lacks, and a selection that it does not offer.
void fitToScene(const SandboxScene& scene, Params& params);

std::string toText(const SettingValue& value);

} // namespace sinew
