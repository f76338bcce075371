#include "scene/settings.h"
#include "motion/core/input_error.h"
#include "text/text.h"

#include <algorithm>
#include <fmt/format.h>

namespace sinew {
namespace {

[[noreturn]] void refuse(const Parameter& parameter, const SettingValue& value, std::string_view wanted) {
    const std::string_view quote = std::holds_alternative<std::string>(value) ? "\"" : "";
    throw InputError(fmt::format("{} must be {}, not {}{}{}", parameter.key, wanted, quote, toText(value), quote));
}

float checkedNumber(const Parameter& parameter, const SettingValue& value) {
    const ParameterInfo& info = parameter.info;
    const float* number = std::get_if<float>(&value);
    if (number == nullptr || !(*number >= info.min && *number <= info.max) ||
        (info.whole && *number != std::round(*number)))
        refuse(parameter, value,
               fmt::format("a {}number from {} to {}{}{}", info.whole ? "whole " : "", info.min, info.max,
                           info.unit.empty() ? "" : " ", info.unit));
    return *number;
}

float checkedChoice(const Parameter& parameter, const SettingValue& value, const SceneSpec& scene,
                    const Params& params) {
    const auto* name = std::get_if<std::string>(&value);
    for (size_t index = 0; const auto option = parameter.choiceAt(scene, params, index); ++index)
        if (name != nullptr && *name == *option)
            return static_cast<float>(index);
    refuse(parameter, value, fmt::format("one of {}", fmt::join(parameter.choices(scene, params), ", ")));
}

} // namespace

std::vector<Setting> settingsIn(const SceneSpec& scene) {
    std::vector<Setting> settings;
    for (const auto& [key, value] : scene.parameters)
        settings.push_back({key, value});
    return settings;
}

void applySetting(const SceneSpec& scene, const Setting& setting, Params& params) {
    const Parameter& parameter = findParameter(setting.key);
    if (parameter.info.kind == ParameterKind::Number)
        parameter.set(scene, params, checkedNumber(parameter, setting.value));
    else if (parameter.info.kind == ParameterKind::Choice)
        parameter.set(scene, params, checkedChoice(parameter, setting.value, scene, params));
    else if (const bool* on = std::get_if<bool>(&setting.value))
        parameter.set(scene, params, *on ? 1 : 0);
    else
        refuse(parameter, setting.value, "true or false");
}

void applySettings(const SceneSpec& scene, std::vector<Setting> settings, Params& params) {
    std::ranges::stable_sort(settings, {}, [](const Setting& setting) { return &findParameter(setting.key); });
    Params changed = params;
    for (const Setting& setting : settings)
        applySetting(scene, setting, changed);
    params = changed;
}

Setting parseSetting(const SceneSpec& scene, std::string_view keyEqualsValue) {
    const size_t equals = keyEqualsValue.find('=');
    if (equals == std::string_view::npos)
        throw InputError(fmt::format("\"{}\" is not of the form KEY=VALUE", keyEqualsValue));
    const Parameter& parameter = findParameter(trim(keyEqualsValue.substr(0, equals)));
    if (!parameter.appliesTo(scene))
        throw InputError(fmt::format("{} acts on nothing in the scene \"{}\"", parameter.key, scene.name));
    const std::string_view text = trim(keyEqualsValue.substr(equals + 1));
    if (const auto number = parseNumber(text); number && parameter.info.kind == ParameterKind::Number)
        return {parameter.key, static_cast<float>(*number)};
    if (const auto on = parseToggle(text); on && parameter.info.kind == ParameterKind::Toggle)
        return {parameter.key, *on};
    return {parameter.key, std::string(text)}; // Unless it is a choice, applySetting refuses it by name.
}

bool affectMotion(const std::vector<Setting>& settings) {
    return std::ranges::any_of(settings, [](const Setting& each) { return findParameter(each.key).affectsMotion(); });
}

std::map<std::string, SettingValue> settingsOf(const SceneSpec& scene, const Params& params) {
    std::map<std::string, SettingValue> settings;
    for (const Parameter& parameter : allParameters())
        if (parameter.appliesTo(scene) || parameter.get(params) != parameter.get(Params{}))
            settings.emplace(parameter.key, parameter.value(scene, params));
    return settings;
}

std::string toText(const SettingValue& value) {
    return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

} // namespace sinew
