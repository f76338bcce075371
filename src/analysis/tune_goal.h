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
    std::shared_ptr<const Take> take;     // To follow.
    float overshoot = 0.15F;              // To settle with, as a share of the move,
    float settleSeconds = 0.6F;           // and when to stay within 2% of it.
    std::uint64_t seed = 1;
    unsigned threads = 0; // One for each core.
};

struct Term {
    double figure = 0; // As a person would measure it, in its unit.
    double cost = 0;
};

// Scores parameters on trials. Any thread may call it.
class TuneGoal {
public:
    virtual ~TuneGoal() = default;

    // The search gets a fresh set each generation, and never the one that the result is judged on.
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
