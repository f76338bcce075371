#include "analysis/review.h"

#include "motion/core/input_error.h"

#include <utility>

namespace sinew {

Review::Review(std::shared_ptr<const Take> take)
    : playback(take->size()), base{std::move(take)},
      measuring(
          std::make_unique<Task<TakeCurves>>([own = *base.take](Progress& done) { return measureTake(own, done); })) {}

void Review::update() {
    if (measuring && measuring->isDone())
        base.curves = std::exchange(measuring, nullptr)->take();
    if (simulating && simulating->isDone()) {
        simulated = underWay;
        result.reset();
        result = std::exchange(simulating, nullptr)->take();
    }
    if (wanted.empty()) {
        simulating.reset();
        result.reset();
        simulated = {};
    }
    // While a slider moves, a short run is left to finish, or there would be nothing to see until it stopped.
    constexpr std::chrono::milliseconds patience(300);
    const auto now = std::chrono::steady_clock::now();
    if (simulating && underWay != wanted && now - started > patience)
        simulating.reset();
    if (simulating || isCurrent())
        return;
    underWay = wanted;
    started = now;
    simulating = std::make_unique<Task<MeasuredTake>>(
        [take = base.take, changes = wanted](Progress& done) { return resimulateAndMeasure(*take, changes, done); });
}

void Review::replace(Changes next) {
    if (next != wanted)
        steps.beforeEdit(std::exchange(wanted, std::move(next)));
}

void Review::change(const Setting& setting) {
    const Take& take = *base.take;
    Params tried = take.start.params;
    applySetting(scene(), setting, tried);
    const bool takeEditsIt = std::ranges::any_of(take.edits(), [&](const auto& entry) {
        return std::ranges::find(entry.second, setting.key, &Setting::key) != entry.second.end();
    });
    Changes next = wanted;
    std::erase_if(next.settings, [&](const Setting& other) { return other.key == setting.key; });
    if (const Parameter& parameter = findParameter(setting.key);
        takeEditsIt || tried.own != take.start.params.own || parameter.get(tried) != parameter.get(take.start.params))
        next.settings.push_back(setting);
    replace(std::move(next));
}

void Review::changeScene(std::shared_ptr<const SandboxScene> edited) {
    const auto sameNames = [](const StanceSpec& a, const StanceSpec& b) {
        return a.name == b.name && std::ranges::equal(a.cameras, b.cameras, {}, &CameraSpec::name, &CameraSpec::name);
    };
    if (!std::ranges::equal(edited->spec.stances, base.take->scene->spec.stances, sameNames))
        throw InputError(
            "a take goes by its stances and cameras, so they cannot be added, renamed or deleted while it plays");
    replace({wanted.settings, std::move(edited)});
}

void Review::keep() {
    if (!result)
        return;
    measuring.reset();
    simulating.reset();
    base = *std::exchange(result, std::nullopt);
    wanted = simulated = {};
    steps = {};
}

std::optional<float> Review::progress() const {
    return isCurrent() ? std::nullopt : std::optional(simulating ? simulating->progress.share() : 0);
}

Params Review::params() const {
    Params now = base.take->paramsAt(playback.tick());
    applySettings(scene(), wanted.settings, now);
    now.selected = shown().take->at(playback.tick()).frame.selected;
    return now;
}

std::optional<Frame> Review::ghost() const {
    return result ? std::optional(base.take->frameAt(playback.place())) : std::nullopt;
}

} // namespace sinew
