#include "scene/parameter_list.h"

#include "motion/core/input_error.h"
#include "text/suggest.h"

#include <fmt/format.h>

namespace sinew {
namespace {

using Applies = bool (*)(const SceneSpec&);

bool always(const SceneSpec&) {
    return true;
}

template <ActorKind Kind>
bool has(const SceneSpec& scene) {
    return std::ranges::any_of(scene.actors, [](const ActorSpec& actor) { return actor.kind == Kind; });
}

bool hasSolver(const SceneSpec& scene) {
    return has<ActorKind::Body>(scene) || has<ActorKind::Neck>(scene);
}

bool hasQuarry(const SceneSpec& scene) {
    return has<ActorKind::Neck>(scene) && !scene.prey.empty();
}

bool hasSchool(const SceneSpec& scene) {
    return std::ranges::any_of(scene.prey, [](const PreySpec& prey) { return !prey.heldBy; });
}

bool hasSwimmer(const SceneSpec& scene) {
    return std::ranges::any_of(scene.actors, &ActorSpec::swims);
}

bool hasSprings(const SceneSpec& scene) {
    return std::ranges::any_of(scene.actors, [](const ActorSpec& actor) { return !actor.springs.empty(); });
}

bool hasResistance(const SceneSpec& scene) {
    return std::ranges::any_of(scene.stances, [](const StanceSpec& stance) {
        return std::ranges::any_of(stance.poses, [](const auto& entry) { return entry.second.resists.has_value(); });
    });
}

void addGraph(std::vector<Parameter>& list) {
    static constexpr std::array help{"The centre's u at one key of the polar autopilot's graph.",
                                     "The centre's v at one key of the polar autopilot's graph.",
                                     "The radius at one key of the polar autopilot's graph."};
    for (int channel = 0; channel < 3; ++channel)
        for (int key = 0; key < graphKeys; ++key)
            list.push_back(
                {graphKeyName(channel, key),
                 "Autopilot",
                 {"", ParameterKind::Number, "", 0, channel == 2 ? 0.5F : 1, help[channel]},
                 hasSolver,
                 [=](const Params& params) { return params.autopilot.graph[key][channel]; },
                 [=](const SceneSpec&, Params& params, float value) { params.autopilot.graph[key][channel] = value; }});
}

template <class Struct, size_t Count>
void addGroup(std::vector<Parameter>& list, std::string_view prefix, std::string_view title, Applies applies,
              Struct Params::*member, const std::array<Field<Struct>, Count>& fields) {
    for (const Field<Struct>& field : fields)
        list.push_back({fmt::format("{}.{}", prefix, field.info.key), title, field.info, applies,
                        [=](const Params& params) { return field.get(params.*member); },
                        [=](const SceneSpec&, Params& params, float value) { field.set(params.*member, value); },
                        [choices = field.info.choices](const SceneSpec&, const Params&, size_t index) {
                            return index < choices.size() ? std::optional(choices[index]) : std::nullopt;
                        }});
}

// A choice among the named things that `options` finds in the scene.
template <class Options>
void addSelection(std::vector<Parameter>& list, std::string_view key, int Selection::*member, Options options,
                  std::string_view help) {
    const auto set = [=](const SceneSpec& scene, Params& params, float value) {
        Selection& selected = params.selected;
        const std::string& camera = scene.stances[selected.stance].cameras[selected.camera].name;
        selected.*member = static_cast<int>(value);
        if (member == &Selection::stance) { // The angle carries over if the new stance has one of its name.
            const auto& cameras = scene.stances[selected.stance].cameras;
            const auto same = std::ranges::find(cameras, camera, &CameraSpec::name);
            selected.camera = same == cameras.end() ? 0 : static_cast<int>(same - cameras.begin());
        }
    };
    list.push_back({std::string(key),
                    "Scene",
                    {key, ParameterKind::Choice, "", 0, 0, help, {}},
                    always,
                    [=](const Params& params) { return static_cast<float>(params.selected.*member); },
                    set,
                    [=](const SceneSpec& scene, const Params& params, size_t index) {
                        const auto& all = options(scene, params.selected);
                        return index < all.size() ? std::optional<std::string_view>(all[index].name) : std::nullopt;
                    }});
}

std::vector<Parameter> listParameters() {
    std::vector<Parameter> list;
    addSelection(
        list, "actor", &Selection::actor, [](const SceneSpec& s, Selection) -> auto& { return s.actors; },
        "Which actor the mouse drives. The others are on autopilot.");
    addSelection(
        list, "stance", &Selection::stance, [](const SceneSpec& s, Selection) -> auto& { return s.stances; },
        "The base pose, with its props and camera angles.");
    addSelection(
        list, "camera", &Selection::camera,
        [](const SceneSpec& s, Selection now) -> auto& { return s.stances[now.stance].cameras; },
        "The camera angle. Each has its own control surface.");
    addGroup(list, "show", "Show", always, &Params::show, showFields);
    addGroup(list, "hip", "Hip mass", has<ActorKind::Body>, &Params::hip, hipFields);
    addGroup(list, "body", "Body", has<ActorKind::Body>, &Params::body, bodyFields);
    addGroup(list, "resistance", "Resistance", hasResistance, &Params::resistance, resistanceFields);
    addGroup(list, "rivals", "Rivals", hasSwimmer, &Params::rivals, rivalFields);
    addGroup(list, "neck", "Neck", has<ActorKind::Neck>, &Params::neck, neckFields);
    addGroup(list, "show", "Reach map", has<ActorKind::Neck>, &Params::show, mapFields);
    addGroup(list, "smooth", "Smooth solver", has<ActorKind::Neck>, &Params::smooth, smoothFields);
    addGroup(list, "classic", "Classic solver", has<ActorKind::Neck>, &Params::classic, classicFields);
    addGroup(list, "strike", "Strike", has<ActorKind::Neck>, &Params::strike, strikeFields);
    addGroup(list, "swim", "Swimming", hasSwimmer, &Params::swim, swimFields);
    addGroup(list, "prey", "Prey", hasQuarry, &Params::prey, preyFields);
    addGroup(list, "prey", "Prey", hasSchool, &Params::prey, schoolFields);
    addGroup(list, "springs", "Spring bones", hasSprings, &Params::springs, springFields);
    addGroup(list, "control", "Control", hasSolver, &Params::control, controlFields);
    addGroup(list, "input", "Control", hasSolver, &Params::input, inputFields);
    addGroup(list, "autopilot", "Autopilot", hasSolver, &Params::autopilot, autopilotFields);
    addGraph(list);
    addGroup(list, "pose", "Base pose", always, &Params::pose, poseFields);
    return list;
}

} // namespace

SettingValue Parameter::value(const SceneSpec& scene, const Params& params) const {
    if (info.kind == ParameterKind::Number)
        return get(params);
    if (info.kind == ParameterKind::Toggle)
        return get(params) != 0;
    return choices(scene, params).at(static_cast<size_t>(get(params)));
}

SettingValue Parameter::defaultValue(const SceneSpec& scene, const Params& params) const {
    Params reset = params;
    set(scene, reset, get(Params{}));
    return value(scene, reset);
}

std::vector<std::string> Parameter::choices(const SceneSpec& scene, const Params& params) const {
    std::vector<std::string> names;
    while (const auto name = choiceAt(scene, params, names.size()))
        names.emplace_back(*name);
    return names;
}

const std::vector<Parameter>& allParameters() {
    static const std::vector<Parameter> list = listParameters();
    return list;
}

std::string graphKeyName(int channel, int key) {
    return fmt::format("graph.{}_{}", std::array{"u", "v", "radius"}[channel], key + 1);
}

std::vector<const Parameter*> parametersOf(const SceneSpec& scene) {
    std::vector<const Parameter*> found;
    for (const Parameter& parameter : allParameters())
        if (parameter.appliesTo(scene))
            found.push_back(&parameter);
    return found;
}

const Parameter& findParameter(std::string_view key) {
    const std::vector<Parameter>& list = allParameters();
    if (const auto found = std::ranges::find(list, key, &Parameter::key); found != list.end())
        return *found;
    std::vector<std::string> keys(list.size());
    std::ranges::transform(list, keys.begin(), &Parameter::key);
    throw InputError(fmt::format("unknown parameter \"{}\"{}", key, suggestion(key, keys)));
}

} // namespace sinew
