#include "editor/session.h"
#include "motion/core/input_error.h"

// The members of Session that play a take and try changes on it.
namespace sinew {

void Session::playOn(double seconds) {
    const std::int64_t from = reviewed->playback.tick();
    reviewed->playback.advance(seconds);
    reviewed->update();
    const std::int64_t to = reviewed->playback.tick();
    for (std::int64_t tick = std::max(from, to - static_cast<std::int64_t>(History::longest)); tick < to; ++tick)
        recent.add(reviewed->shown().take->at(tick).frame);
}

void Session::keepTake(std::shared_ptr<const Take> take) {
    reviewed = std::make_unique<Review>(std::move(take));
}

void Session::play(std::shared_ptr<const Take> take) {
    backToLive();
    keepTake(std::move(take));
    playing = true;
}

void Session::togglePlayback() {
    const bool wasPlaying = playing;
    backToLive();
    playing = !wasPlaying && reviewed;
}

void Session::keepChanges() {
    if (!playing || !reviewed->isCurrent())
        return;
    const Changes kept = reviewed->changes();
    reviewed->keep();
    applyToLive(kept);
}

void Session::salvageChanges() {
    if (playing)
        applyToLive(reviewed->changes());
}

void Session::applyToLive(const Changes& kept) {
    if (kept.scene) {
        SceneSpec spec = liveScene->spec;
        if (!std::ranges::equal(spec.actors, kept.scene->spec.actors, {}, &ActorSpec::model, &ActorSpec::model) ||
            !std::ranges::equal(spec.stances, kept.scene->spec.stances, {}, &StanceSpec::name, &StanceSpec::name))
            throw InputError(
                "the take is of another scene than the live one, which is left as it is; Take over goes into it");
        spec.stances = kept.scene->spec.stances;
        editLiveScene({std::move(spec), {edited.selected.actor, edited.selected.stance, 0}});
    }
    for (const Setting& setting : kept.settings)
        if (isWork(findParameter(setting.key)))
            editLive(setting);
}

std::vector<Setting> Session::liveValuesNotInTake() const {
    std::vector<Setting> values;
    if (!playing)
        return values;
    const Take& take = *reviewed->original().take;
    const Params recorded = take.paramsAt(take.size() - 1);
    for (const Parameter* each : parametersOf(take.scene->spec))
        if (isWork(*each) && each->affectsMotion() && each->appliesTo(liveScene->spec) &&
            each->get(recorded) != each->get(edited))
            values.push_back({each->key, each->value(liveScene->spec, edited)});
    return values;
}

void Session::takeOver(const std::shared_ptr<const Scene>& scene, const World& from) {
    const Snapshot state{scene, from.params};
    if (!isSameWork(snapshot(), state)) {
        steps.beforeEdit(snapshot());
        ++changes;
    }
    backToLive();
    replaceScene(state);
    world = from;
    previous = world.frame;
    steering = {};
    steering.move(vec2(0), cursor());
}

} // namespace sinew
