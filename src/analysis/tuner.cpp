#include "analysis/tuner.h"

#include "analysis/cma.h"
#include "motion/core/input_error.h"
#include "motion/core/workers.h"
#include "text/suggest.h"

#include <fmt/format.h>

namespace sinew {
namespace {

using Trials = TuneGoal::Trials;

constexpr double firstStepSize = 0.3;    // Of the search, as a fraction of each range.
constexpr double convergedSpread = 3e-4; // Fraction of a range.

// Maps a parameter's range to 0 to 1, logarithmically if it spans a factor of ten or more.
struct Axis {
    std::string key; // It may be an actor's or a part's own.
    const Parameter* parameter;
    double low;
    double high;

    [[nodiscard]] bool isLogarithmic() const { return low > 0 && high >= 10 * low; }
    [[nodiscard]] double fractionOf(double value) const {
        value = std::clamp(value, low, high);
        return isLogarithmic() ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
    }
    // Rounded to four significant figures, so that the result is readable.
    [[nodiscard]] float valueAt(double fraction) const {
        fraction = std::clamp(fraction, 0.0, 1.0);
        const double value = isLogarithmic() ? low * std::pow(high / low, fraction) : low + (high - low) * fraction;
        const double scale =
            parameter->info.whole || value == 0 ? 1 : std::pow(10.0, 3 - std::floor(std::log10(std::abs(value))));
        return static_cast<float>(std::clamp(std::round(value * scale) / scale, low, high));
    }
};

std::vector<Axis> axesOf(const std::vector<TuneRange>& ranges, const SandboxScene& scene, const Params& params) {
    std::vector<Axis> axes;
    for (const TuneRange& range : ranges) {
        const Parameter& parameter = findParameter(range.key);
        if (!isTunable(parameter) || !parameter.appliesTo(scene, scopeIn(scene, range.key)))
            throw InputError(
                fmt::format("{} cannot be tuned: it is not a number that this scene's motion depends on", range.key));
        if (parameter.role == Parameter::Role::Actor && range.key == parameter.key &&
            std::ranges::all_of(scene.actors, [&](const Actor& actor) {
                return !parameter.appliesTo(scene, {actor.name}) || params.findOwn({actor.name}, parameter) != nullptr;
            }))
            throw InputError(fmt::format(
                "{0} would change nothing, since every actor has its own value; vary ACTOR:{0}", range.key));
        if (!(range.low < range.high))
            throw InputError(fmt::format("the range of {}, {} to {}, is empty", range.key, range.low, range.high));
        if (std::ranges::count(ranges, range.key, &TuneRange::key) > 1)
            throw InputError(fmt::format("{} is given twice", range.key));
        Params tried;
        for (const float end : {range.low, range.high})
            applySetting(scene, {range.key, end}, tried);
        axes.push_back({range.key, &parameter, range.low, range.high});
    }
    return axes;
}

std::vector<double> weightsOf(const TuneJob& job) {
    std::vector<std::string> names;
    std::vector<double> weights;
    for (const TermInfo& term : termsOf(job.goal)) {
        const auto given = job.weights.find(names.emplace_back(term.name));
        weights.push_back(given == job.weights.end() ? 1 : given->second);
    }
    for (const auto& entry : job.weights)
        if (std::ranges::count(names, entry.first) == 0)
            throw InputError(
                fmt::format("this goal has no term \"{}\"{}", entry.first, suggestion(entry.first, names)));
    if (std::ranges::min(weights) < 0 || !(std::ranges::max(weights) > 0))
        throw InputError("no weight may be below 0, and one must be above");
    return weights;
}

class Tuner {
public:
    Tuner(const TuneJob& job, const SandboxScene& tuned, const Params& given)
        : scene(tuned), start(given), goal(makeGoal(job, tuned, given)),
          axes(axesOf(job.ranges.empty() ? usualRanges(job.goal, tuned, given) : job.ranges, scene, given)),
          weights(weightsOf(job)), seed(job.seed), workers(job.threads) {
        result.goal = job.goal;
    }

    TuneResult run(Progress& progress) {
        std::vector<Params> finalists{start};
        try {
            search(progress, finalists);
        } catch (const Cancelled&) {
            result.cancelled = true;
        }
        constexpr std::ptrdiff_t maxFinalists = 6;
        finalists.erase(finalists.begin() + 1, finalists.end() - std::min(maxFinalists, std::ssize(finalists) - 1));
        finalists.insert(finalists.end(), settled.begin(), settled.end());
        const std::vector<double> scores = scoreAll(finalists, Trials::Choosing, seedFor(-1));
        judge(finalists[std::ranges::min_element(scores) - scores.begin()]);
        return result;
    }

private:
    [[nodiscard]] std::uint64_t seedFor(int round) const {
        return seed * 0xD1342543DE82EF95U + (static_cast<std::uint64_t>(round) << 32U);
    }

    [[nodiscard]] float valueOn(const Axis& axis, const Params& params) const {
        return std::get<float>(valueOf(scene, params, axis.key));
    }

    [[nodiscard]] Params paramsAt(const CmaSearch::Point& point) const {
        Params params = start;
        for (size_t axis = 0; axis < axes.size(); ++axis)
            applySetting(scene, {axes[axis].key, axes[axis].valueAt(point[axis])}, params);
        return params;
    }

    [[nodiscard]] double total(const std::vector<Term>& terms) const {
        double sum = 0;
        for (size_t term = 0; term < terms.size(); ++term)
            sum += weights[term] * terms[term].cost;
        return std::isfinite(sum) ? sum : 1e30;
    }

    // Every candidate gets the same trials, so that chance does not affect their order.
    std::vector<double> scoreAll(const std::vector<Params>& candidates, Trials trials, std::uint64_t trialSeed) {
        std::vector<double> scores(candidates.size());
        workers.forEach(scores.size(), [&](size_t index) {
            scores[index] = total(goal->score(candidates[index], trials, trialSeed));
        });
        return scores;
    }

    // Each generation adds its best and the new centre to `finalists`.
    void search(Progress& progress, std::vector<Params>& finalists) {
        CmaSearch::Point first;
        for (const Axis& axis : axes)
            first.push_back(axis.fractionOf(valueOn(axis, start)));
        CmaSearch cma(first, firstStepSize, seedFor(-3));
        for (int generation = 0; generation < goal->generations; ++generation) {
            if (cma.spread() < convergedSpread) { // It may be in a local minimum, so it restarts.
                settled.push_back(paramsAt(cma.centre()));
                cma = CmaSearch(first, firstStepSize, seedFor(-3 - generation));
            }
            progress.report(generation, 1.1 * goal->generations);
            const std::vector<CmaSearch::Point>& points = cma.ask();
            std::vector<Params> candidates(points.size());
            std::ranges::transform(points, candidates.begin(), [&](const auto& point) { return paramsAt(point); });
            std::vector<double> scores = scoreAll(candidates, Trials::Search, seedFor(generation));
            finalists.push_back(candidates[std::ranges::min_element(scores) - scores.begin()]);
            // Outside its range a parameter changes nothing, so a quadratic penalty brings the search back.
            const double scale = std::ranges::min(scores) + 1e-6;
            for (size_t index = 0; index < points.size(); ++index)
                for (const double fraction : points[index])
                    scores[index] += scale * std::pow(fraction - std::clamp(fraction, 0.0, 1.0), 2);
            cma.tell(scores);
            finalists.push_back(paramsAt(cma.centre()));
        }
    }

    void judge(const Params& chosen) {
        workers.forEach(2, [&](size_t side) {
            (side == 0 ? result.termsBefore : result.termsAfter) =
                goal->score(side == 0 ? start : chosen, Trials::Unseen, seedFor(-2));
        });
        result.before = total(result.termsBefore);
        if (total(result.termsAfter) >= result.before)
            result.termsAfter = result.termsBefore;
        result.after = total(result.termsAfter);

        std::vector<Params> undone{chosen};
        for (const Axis& axis : axes) {
            if (result.after < result.before && valueOn(axis, chosen) != valueOn(axis, start)) {
                result.changed.push_back({axis.key, valueOn(axis, start), valueOn(axis, chosen)});
                applySetting(scene, {axis.key, valueOn(axis, start)}, undone.emplace_back(chosen));
            }
        }
        const std::vector<double> scores = scoreAll(undone, Trials::Choosing, seedFor(-1));
        double lost = 1e-12;
        for (size_t index = 0; index < result.changed.size(); ++index)
            lost += result.changed[index].importance = std::max(0.0, scores[index + 1] - scores[0]);
        for (TunedValue& value : result.changed)
            value.importance /= lost;
        std::ranges::stable_sort(result.changed, std::greater{}, &TunedValue::importance);
    }

    const SandboxScene& scene;
    Params start;
    std::unique_ptr<TuneGoal> goal;
    std::vector<Axis> axes;
    std::vector<double> weights;
    std::uint64_t seed;
    Workers workers;
    std::vector<Params> settled; // Where earlier searches ended.
    TuneResult result;
};

} // namespace

std::vector<Setting> TuneResult::settings() const {
    std::vector<Setting> all(changed.size());
    std::ranges::transform(changed, all.begin(), [](const TunedValue& value) {
        return Setting{value.key, value.after};
    });
    return all;
}

bool isTunable(const Parameter& parameter) {
    return parameter.info.kind == ParameterKind::Number && parameter.affectsMotion();
}

TuneResult tune(const TuneJob& job, const SandboxScene& scene, const Params& params, Progress& progress) {
    return Tuner(job, scene, params).run(progress);
}

} // namespace sinew
