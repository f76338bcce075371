#include "sandbox/settings.h"

#include "motion/core/input_error.h"
#include "text/suggest.h"
#include "text/text.h"

#include <algorithm>
#include <fmt/format.h>

namespace sinew {
namespace {

// A JSON object of a scene file or a take holds 4096 keys at most.
constexpr size_t maxOwnValues = 3000;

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

// The exact name comes first, since two stances may differ only in case.
float checkedChoice(const Parameter& parameter, const SettingValue& value, const SandboxScene& scene,
                    const Values& values) {
    if (const auto* name = std::get_if<std::string>(&value))
        for (const bool exact : {true, false})
            for (size_t index = 0; const auto option = parameter.choiceAt(scene, values, index); ++index)
                if (exact ? *name == *option : lowerCase(*name) == lowerCase(*option))
                    return static_cast<float>(index);
    refuse(parameter, value, fmt::format("one of {}", fmt::join(parameter.choices(scene, values), ", ")));
}

float checkedValue(const Parameter& parameter, const SettingValue& value, const SandboxScene& scene,
                   const Values& values) {
    if (parameter.info.kind == ParameterKind::Number)
        return checkedNumber(parameter, value);
    if (parameter.info.kind == ParameterKind::Choice)
        return checkedChoice(parameter, value, scene, values);
    if (const bool* on = std::get_if<bool>(&value))
        return *on ? 1 : 0;
    refuse(parameter, value, "true or false");
}

void requireApplies(const Parameter& parameter, const SandboxScene& scene, const Scope& scope) {
    if (parameter.appliesTo(scene, scope))
        return;
    if (scope.actor.empty())
        throw InputError(fmt::format("{} acts on nothing in the scene \"{}\"", parameter.key, scene.spec.name));
    if (parameter.role != Parameter::Role::Actor)
        throw InputError(fmt::format("{}: {} is the whole scene's", scope.key(parameter.key), parameter.key));
    throw InputError(fmt::format("{}: {} acts on nothing of \"{}\"", scope.key(parameter.key), parameter.key,
                                 scope.part.empty() ? scope.actor : scope.part));
}

// A new actor starts with its lead. The camera angle carries over to a new stance that has one of its name.
void followSelection(const SandboxScene& scene, Selection before, Selection& now) {
    if (now.actor != before.actor)
        now.effector = noEffector;
    if (now.stance == before.stance)
        return;
    const std::vector<CameraSpec>& cameras = scene.spec.stances[now.stance].cameras;
    const auto same =
        std::ranges::find(cameras, scene.spec.stances[before.stance].cameras[before.camera].name, &CameraSpec::name);
    now.camera = same == cameras.end() ? 0 : static_cast<int>(same - cameras.begin());
}

void setOwnValue(const SandboxScene& scene, const Parameter& parameter, Scope scope, const SettingValue& value,
                 Params& params) {
    requireApplies(parameter, scene, scope);
    const bool inherits = SettingValue(lowerCase(toText(value))) == inheritedValue;
    OwnValue own{std::move(scope), &parameter, inherits ? 0 : checkedValue(parameter, value, scene, params)};
    if (const OwnValue* old = params.findOwn(own.scope, parameter))
        params.own.erase(params.own.begin() + (old - params.own.data()));
    if (inherits)
        return;
    if (params.own.size() == maxOwnValues)
        throw InputError(fmt::format("the actors and parts of a scene have at most {} own values", maxOwnValues));
    const auto place = std::lower_bound(params.own.begin(), params.own.end(), own);
    params.own.insert(place, std::move(own));
}

Setting settingOf(const SandboxScene& scene, const Params& params, const OwnValue& own) {
    return {own.scope.key(own.parameter->key), own.parameter->value(scene, params.valuesIn(own.scope))};
}

} // namespace

// Names may hold colons too, so the key is matched against the scene's and not split.
Scope scopeIn(const SandboxScene& scene, std::string_view key) {
    const size_t end = key.rfind(':');
    if (end == std::string_view::npos)
        return {};
    const std::string_view prefix = key.substr(0, end);
    if (const auto actor = std::ranges::find(scene.actors, prefix, &Actor::name); actor != scene.actors.end())
        return {actor->name};

    const Actor* owner = nullptr;
    for (const Actor& actor : scene.actors) {
        if (!prefix.starts_with(actor.name) || prefix[actor.name.size()] != ':')
            continue;
        const std::string_view part = prefix.substr(actor.name.size() + 1);
        bool found = false;
        forEachPart([&](const auto& each) { found = found || each.name == part; }, actor);
        if (found)
            return {actor.name, std::string(part)};
        owner = &actor;
    }
    if (owner != nullptr) {
        const std::string_view part = prefix.substr(owner->name.size() + 1);
        throw InputError(
            fmt::format("\"{}\" has no part \"{}\"{}", owner->name, part, suggestion(part, owner->partNames())));
    }
    std::vector<std::string> names;
    for (const Actor& actor : scene.actors)
        names.push_back(actor.name);
    const std::string_view actor = prefix.substr(0, prefix.find(':'));
    throw InputError(fmt::format("there is no actor \"{}\"{}", actor, suggestion(actor, names)));
}

SettingValue valueOf(const SandboxScene& scene, const Params& params, std::string_view key) {
    return findParameter(key).value(scene, params.valuesIn(scopeIn(scene, key)));
}

std::vector<Setting> settingsIn(const SandboxSpec& spec) {
    std::vector<Setting> settings;
    for (const auto& [key, value] : spec.parameters)
        settings.push_back({key, value});
    return settings;
}

void applySetting(const SandboxScene& scene, const Setting& setting, Params& params) {
    const Parameter& parameter = findParameter(setting.key);
    if (Scope scope = scopeIn(scene, setting.key); !scope.actor.empty())
        return setOwnValue(scene, parameter, std::move(scope), setting.value, params);
    const Selection before = params.selected;
    parameter.set(params, checkedValue(parameter, setting.value, scene, params));
    followSelection(scene, before, params.selected);
}

void applySettings(const SandboxScene& scene, std::vector<Setting> settings, Params& params) {
    std::ranges::stable_sort(settings, {}, [](const Setting& setting) { return &findParameter(setting.key); });
    Params changed = params;
    for (const Setting& setting : settings)
        applySetting(scene, setting, changed);
    params = std::move(changed);
}

Setting parseSetting(const SandboxScene& scene, std::string_view keyEqualsValue) {
    const size_t equals = keyEqualsValue.find('=');
    if (equals == std::string_view::npos)
        throw InputError(fmt::format("\"{}\" is not of the form KEY=VALUE", keyEqualsValue));
    const std::string key(trim(keyEqualsValue.substr(0, equals)));
    const Parameter& parameter = findParameter(key);
    requireApplies(parameter, scene, scopeIn(scene, key));

    const std::string_view text = trim(keyEqualsValue.substr(equals + 1));
    if (const auto number = parseNumber(text); number && parameter.info.kind == ParameterKind::Number)
        return {key, static_cast<float>(*number)};
    if (const auto on = parseToggle(text); on && parameter.info.kind == ParameterKind::Toggle)
        return {key, *on};
    return {key, std::string(text)}; // Unless it is a choice, applySetting refuses it by name.
}

bool affectMotion(const std::vector<Setting>& settings) {
    return std::ranges::any_of(settings, [](const Setting& each) { return findParameter(each.key).affectsMotion(); });
}

std::map<std::string, SettingValue> settingsOf(const SandboxScene& scene, const Params& params) {
    std::map<std::string, SettingValue> settings;
    for (const Parameter& parameter : allParameters())
        if (parameter.appliesTo(scene) || parameter.get(params) != parameter.get(Values{}))
            settings.emplace(parameter.key, parameter.value(scene, params));
    for (const OwnValue& own : params.own) {
        Setting setting = settingOf(scene, params, own);
        settings.emplace(std::move(setting.key), std::move(setting.value));
    }
    return settings;
}

std::vector<Setting> changesBetween(const SandboxScene& scene, const Params& from, const Params& to) {
    std::vector<Setting> changes;
    for (const Parameter& parameter : allParameters())
        if (parameter.role != Parameter::Role::Selection && parameter.get(from) != parameter.get(to))
            changes.push_back({parameter.key, parameter.value(scene, to)});
    for (const OwnValue& own : from.own)
        if (to.findOwn(own.scope, *own.parameter) == nullptr && own.parameter->appliesTo(scene, own.scope))
            changes.push_back({own.scope.key(own.parameter->key), inheritedValue});
    for (const OwnValue& own : to.own)
        if (std::ranges::count(from.own, own) == 0 && own.parameter->appliesTo(scene, own.scope))
            changes.push_back(settingOf(scene, to, own));
    return changes;
}

std::vector<Setting> selectionChanges(const SandboxScene& scene, Selection from, Selection to) {
    Params now;
    Params wanted;
    now.selected = from;
    wanted.selected = to;
    std::vector<Setting> changes;
    for (const Parameter& parameter : allParameters())
        if (parameter.role == Parameter::Role::Selection && parameter.get(now) != parameter.get(wanted))
            applySetting(scene, changes.emplace_back(Setting{parameter.key, parameter.value(scene, wanted)}), now);
    return changes;
}

void fitToScene(const SandboxScene& scene, Params& params) {
    std::erase_if(params.own, [&](const OwnValue& own) { return !own.parameter->appliesTo(scene, own.scope); });
    if (!scene.offers(params.selected))
        params.selected.effector = noEffector;
    if (!scene.offers(params.selected))
        params.selected = {};
}

std::string toText(const SettingValue& value) {
    return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

} // namespace sinew
