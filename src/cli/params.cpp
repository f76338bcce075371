#include "cli/commands.h"
#include "cli/console.h"
#include "formats/scene/json_fields.h"
#include "formats/scene/scene_file.h"

namespace sinew {
namespace {

Json describe(const Parameter& parameter, const Scope& scope, const SandboxScene& scene, const Values& params) {
    Json json{{"key", scope.key(parameter.key)},
              {"value", toJson(parameter.value(scene, params))},
              {"default", toJson(parameter.defaultValue(scene, params))}};
    if (parameter.info.kind == ParameterKind::Number)
        json.update({{"min", parameter.info.min}, {"max", parameter.info.max}});
    json.update({{"unit", std::string(parameter.info.unit)}, {"help", std::string(parameter.info.help)}});
    if (parameter.info.kind == ParameterKind::Choice)
        json["choices"] = toJson(parameter.choices(scene, params));
    return json;
}

void print(const Parameter& parameter, const Scope& scope, const SandboxScene& scene, const Values& params) {
    const ParameterInfo& info = parameter.info;
    const std::string range = info.kind == ParameterKind::Number ? fmt::format("{} to {}", info.min, info.max)
                              : info.kind == ParameterKind::Choice
                                  ? fmt::format("{}", fmt::join(parameter.choices(scene, params), ", "))
                                  : "true, false";
    fmt::print("{} = {}{}{}  ({})\n    {}\n", scope.key(parameter.key), toText(parameter.value(scene, params)),
               info.unit.empty() ? "" : " ", info.unit, range, info.help);
}

} // namespace

int runParams(const ParamsOptions& options) {
    Warnings warnings;
    const auto scene = openScene(options, warnings);
    const Params params = withSettings(*scene, scene->params, options.settings);
    printWarnings(warnings);
    Json list = Json::array();
    const auto add = [&](const Parameter& parameter, const Scope& scope) {
        if (options.json)
            list.push_back(describe(parameter, scope, *scene, params.valuesIn(scope)));
        else
            print(parameter, scope, *scene, params.valuesIn(scope));
    };
    for (const Parameter* parameter : parametersOf(*scene))
        add(*parameter, {});
    for (const OwnValue& own : params.own)
        add(*own.parameter, own.scope);
    if (options.json)
        fmt::print("{}", tidyJson(list));
    return Done;
}

} // namespace sinew
