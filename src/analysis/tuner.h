#pragma once

#include "analysis/tune_goal.h"
#include "take/task.h"

namespace sinew {

struct TunedValue {
    std::string key;
    float before = 0;
    float after = 0;
    double importance = 0; // The score lost by undoing this change alone, as a fraction of the sum for all.
};

// Scores are on trials that the search never saw, and lower is better.
struct TuneResult {
    GoalKind goal = GoalKind::Strike;
    double before = 0;
    double after = 0;
    std::vector<Term> termsBefore;
    std::vector<Term> termsAfter;
    std::vector<TunedValue> changed; // The most important first; none if nothing better was found.
    bool cancelled = false;          // If so, the result is the best found until then.

    [[nodiscard]] std::vector<Setting> settings() const;
};

// The same seed gives the same result on any number of threads. Throws InputError for a job that cannot be run.
TuneResult tune(const TuneJob& job, const SandboxScene& scene, const Params& params, Progress& progress);

// Whether the tuner can move it.
bool isTunable(const Parameter& parameter);

} // namespace sinew
