#include "analysis/tuner.h"
#include "cli/console.h"
#include "cli/progress_line.h"
#include "formats/scene/json_fields.h"
#include "formats/scene/scene_file.h"
#include "formats/take/take_file.h"
#include "text/text.h"

namespace sinew {
namespace {

float numberIn(std::string_view text, std::string_view option, std::string_view form, const std::string& whole) {
    const auto number = parseNumber(text);
    if (!number || std::abs(*number) > 1e9)
        throw InputError(fmt::format("{} must be like {}, not \"{}\"", option, form, whole));
    return static_cast<float>(*number);
}

TuneRange parseRange(const std::string& text) {
    const size_t equals = text.find('=');
    const std::string key(trim(std::string_view(text).substr(0, equals)));
    const Parameter& parameter = findParameter(key);
    if (equals == std::string::npos)
        return {key, parameter.info.min, parameter.info.max};
    const size_t colon = std::min(text.find(':', equals), text.size() - 1);
    const auto end = [&](std::string_view part) { return numberIn(part, "--vary", "KEY or KEY=LOW:HIGH", text); };
    return {key, end(std::string_view(text).substr(equals + 1, colon - equals - 1)),
            end(std::string_view(text).substr(colon + 1))};
}

TuneJob jobOf(const TuneOptions& options) {
    TuneJob job{.overshoot = options.overshoot,
                .settleSeconds = options.settleSeconds,
                .seed = options.seed,
                .threads = options.threads};
    fromJson(Json(options.goal), job.goal, {nullptr, "--goal"});
    std::ranges::transform(options.ranges, std::back_inserter(job.ranges), parseRange);
    for (const std::string& text : options.weights) {
        const size_t equals = text.find('=');
        job.weights[text.substr(0, equals)] =
            numberIn(std::string_view(text).substr(equals + 1), "--weight", "TERM=NUMBER", text);
    }
    return job;
}

Json jsonOf(const TuneResult& result) {
    Json json{{"before", result.before},
              {"after", result.after},
              {"changed", Json::object()},
              {"importance", Json::object()},
              {"cancelled", result.cancelled}};
    for (const TunedValue& value : result.changed) {
        json["changed"][value.key] = value.after;
        json["importance"][value.key] = value.importance;
    }
    for (size_t term = 0; const TermInfo& info : termsOf(result.goal)) {
        json["terms"][std::string(info.name)] = {{"before", result.termsBefore[term].figure},
                                                 {"after", result.termsAfter[term].figure}};
        ++term;
    }
    return json;
}

void printResult(const TuneResult& result) {
    fmt::print("{}On trials that the search never saw:\n  score {:.4g} -> {:.4g}\n",
               result.cancelled ? "Cancelled; this is the best so far. " : "", result.before, result.after);
    for (size_t term = 0; const TermInfo& info : termsOf(result.goal)) {
        fmt::print("  {} {:.4g} -> {:.4g} {}\n", info.name, result.termsBefore[term].figure,
                   result.termsAfter[term].figure, info.unit);
        ++term;
    }
    fmt::print("{}\n", result.changed.empty() ? "Nothing better was found." : "Changed, with how much each mattered:");
    for (const TunedValue& value : result.changed)
        fmt::print("  {:3.0f}%  {} {} -> {}\n", 100 * value.importance, value.key, value.before, value.after);
}

} // namespace

int runTune(const TuneOptions& options) {
    TuneJob job = jobOf(options);
    if (!options.output.empty() && !isSceneFile(options.output))
        throw InputError(fmt::format("--output must end in .json, and \"{}\" does not", options.output));
    Warnings warnings;
    const bool fromTake = isTakeFile(options.source);
    if (fromTake || !options.take.empty())
        job.take = std::make_shared<const Take>(
            readTake(options.take.empty() ? options.source : options.take, Meshes::Skip, warnings));
    const auto scene = !fromTake              ? openScene(options, warnings)
                       : options.take.empty() ? job.take->scene
                                              : readTake(options, Meshes::Skip, warnings).scene;
    Params params = withSettings(*scene, scene->params, options.settings);
    printWarnings(warnings);

    TuneResult result;
    runWithProgress("Tuning", [&](Progress& progress) {
        if (!options.output.empty())
            checkWritable(options.output, FileKind::Scene);
        result = tune(job, *scene, params, progress);
        applySettings(*scene, result.settings(), params);
        if (!options.output.empty())
            saveScene(*scene, params, options.output);
    });
    if (options.json)
        fmt::print("{}", tidyJson(jsonOf(result)));
    else
        printResult(result);
    return result.cancelled ? Interrupted : Done;
}

} // namespace sinew
