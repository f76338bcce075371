#include "cli/commands.h"
#include "cli/console.h"
#include "formats/scene/json_fields.h"
#include "formats/scene/scene_file.h"

namespace sinew {
namespace {

Json describe(const Parameter& parameter, const SceneSpec& scene, const Params& params) {
    Json json{{"key", parameter.key},
              {"value", toJson(parameter.value(scene, params))},
              {"default", toJson(parameter.defaultValue(scene, params))}};
    if (parameter.info.kind == ParameterKind::Number)
        json.update({{"min", parameter.info.min}, {"max", parameter.info.max}});
    json.update({{"unit", std::string(parameter.info.unit)}, {"help", std::string(parameter.info.help)}});
    if (parameter.info.kind == ParameterKind::Choice)
        json["choices"] = toJson(parameter.choices(scene, params));
    return json;
}

void print(const Parameter& parameter, const SceneSpec& scene, const Params& params) {
    const ParameterInfo& info = parameter.info;
    const std::string range = info.kind == ParameterKind::Number ? fmt::format("{} to {}", info.min, info.max)
                              : info.kind == ParameterKind::Choice
                                  ? fmt::format("{}", fmt::join(parameter.choices(scene, params), ", "))
                                  : "true, false";
    fmt::print("{} = {}{}{}  ({})\n    {}\n", parameter.key, toText(parameter.value(scene, params)),
               info.unit.empty() ? "" : " ", info.unit, range, info.help);
}

} // namespace

int runParams(const ParamsOptions& options) {
    Warnings warnings;
    const auto scene = openScene(options.source, warnings);
    const Params params = withSettings(scene->spec, scene->params, options.settings);
    printWarnings(warnings);
    Json list = Json::array();
    for (const Parameter* parameter : parametersOf(scene->spec)) {
        if (options.json)
            list.push_back(describe(*parameter, scene->spec, params));
        else
            print(*parameter, scene->spec, params);
    }
    if (options.json)
        fmt::print("{}", tidyJson(list));
    return Done;
}

} // namespace sinew
