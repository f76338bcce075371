#pragma once

#include "take/take.h"

namespace sinew {

enum class GoalKind { Strike, Follow, Settle };

constexpr auto namesOf(GoalKind) {
    return std::to_array<std::string_view>({"strike", "follow", "settle"});
}

struct TuneRange {
    std::string key;
    float low = 0;
    float high = 1;
};

struct TuneJob {
    GoalKind goal = GoalKind::Strike;
    std::vector<TuneRange> ranges;        // The parameters that may move; empty for the goal's usual ones.
    std::map<std::string, float> weights; // By the goal's terms; 1 for one that is left out.
    std::shared_ptr<const Take> take;     // For the goal `follow`.
    float overshoot = 0.15F;              // For the goal `settle`, as a fraction of the move.
    float settleSeconds = 0.6F;           // For the goal `settle`: the time to come within 2% for good.
    std::uint64_t seed = 1;
    unsigned threads = 0; // 0 is one for each core.
};

struct Term {
    double figure = 0; // For display, in the term's unit.
    double cost = 0;   // What the search minimises.
};

// Scores parameters on trials. Any thread may call it.
class TuneGoal {
public:
    virtual ~TuneGoal() = default;

    // The training, validation and test sets. The search gets fresh trials each generation, the finalists are compared
    // on the second set, and the result is judged on the third.
    enum class Trials { Search, Choosing, Unseen };
    [[nodiscard]] virtual std::vector<Term> score(const Params& params, Trials trials, std::uint64_t seed) const = 0;

    int generations = 30;
};

struct TermInfo {
    std::string_view name;
    std::string_view unit;
};

std::vector<TermInfo> termsOf(GoalKind goal);
std::vector<TuneRange> usualRanges(GoalKind goal, const SandboxScene& scene, const Params& params);

// Throws InputError if the scene or the take does not suit the goal.
std::unique_ptr<TuneGoal> makeGoal(const TuneJob& job, const SandboxScene& scene, const Params& params);

// How the hips answer a sudden move of their anchor by `move`, in metres.
struct StepResponse {
    float overshoot = 0;
    float settleSeconds = 0;
};
StepResponse hipStepResponse(const HipParams& params, vec3 move);

} // namespace sinew
