#pragma once

#include "sandbox/settings.h"

namespace sinew {

// Values for some of a group's parameters, under one name. `--set GROUP.preset=NAME` stands for its settings.
struct Preset {
    std::string_view group;
    std::string name;
    std::vector<Setting> settings;

    [[nodiscard]] bool matches(const SandboxScene& scene, const Values& values) const;
    [[nodiscard]] std::vector<Setting> settingsFor(const Scope& scope) const;
};

const std::vector<Preset>& allPresets();

// One KEY=VALUE, or the settings of the preset that it names. Throws InputError.
std::vector<Setting> parseSettingOrPreset(const SandboxScene& scene, std::string_view keyEqualsValue);

} // namespace sinew
