#include "fixtures/helpers.h"
#include "sandbox/parameter_list.h"

namespace sinew {
namespace {

// Each slider of these groups is left alone, put at either end, or put anywhere between, evenly in its logarithm.
std::vector<Setting> shuffledSliders(std::initializer_list<std::string_view> groups, Random& random) {
    std::vector<Setting> settings;
    for (const Parameter& slider : allParameters()) {
        const auto isIn = [&](std::string_view group) { return slider.key.starts_with(group); };
        if (slider.info.kind != ParameterKind::Number || std::ranges::none_of(groups, isIn) ||
            slider.key == "strike.every")
            continue;
        const float least = slider.info.min;
        const float most = slider.info.max;
        const float choice = random.uniform();
        const float share = random.uniform();
        const float between = least > 0 ? least * std::pow(most / least, share) : glm::mix(least, most, share);
        if (choice > 0.3F)
            settings.push_back({slider.key, choice < 0.4F ? least : choice < 0.5F ? most : between});
    }
    return settings;
}

// The built-in creature with a still clip, and rocks and fish about it.
struct StillCreature : Run {
    StillCreature() : Run("creature", {"rivals.count=0", "pose.clip_speed=0", "prey.flee_distance=0"}) {}

    // Returns how far the joint of the neck that moved most did, in neck lengths.
    float stepOf(const TickInput& input, const std::vector<Setting>& edits = {}) {
        const NeckRig& rig = scene.actors[0].chains[0].rig;
        const Chain before = chainOf(rig, world.actors[0].state.pose);
        tick(input, edits);
        const Chain after = chainOf(rig, world.actors[0].state.pose);
        ChainPose from;
        ChainPose to;
        bend(before, from);
        bend(after, to);
        return largestDistance(before, from, to) / rig.length;
    }

    // Flicks the cursor about and strikes, then holds still. Returns the largest step, and the seconds until it rested.
    std::pair<float, float> play(const std::vector<Setting>& settings, Random& random, float patience) {
        constexpr float stillStep = 2e-5F;
        stepOf({vec2(0.5F), true}, settings);
        hold(vec2(0.5F), 0.5F);
        vec2 cursor(0.5F);
        float largest = 0;
        for (int count = 0; count < 2 * ticksPerSecond; ++count) {
            if (count % 40 == 0)
                cursor = vec2{random.uniform(), random.uniform()};
            largest = std::max(largest, stepOf({cursor, true, count == 100}));
        }
        int ticks = 0;
        for (int still = 0; still < ticksPerSecond && static_cast<float>(ticks) * tickSeconds < patience; ++ticks) {
            const float step = stepOf({cursor, true});
            largest = std::max(largest, step);
            still = step < stillStep && driven().phase == StrikePhase::Idle ? still + 1 : 0;
        }
        return {largest, static_cast<float>(ticks) * tickSeconds};
    }
};

} // namespace

TEST_CASE("over the whole range of its sliders, the neck never jumps, and comes to rest") {
    constexpr float patience = 60; // Seconds. The slowest joints take a good part of that to get anywhere.
    Random random{1};
    for (int trial = 0; trial < 40; ++trial) {
        CAPTURE(trial);
        std::vector<Setting> settings = shuffledSliders({"neck.", "smooth.", "classic.", "strike."}, random);
        settings.push_back({"neck.solver", trial % 4 == 3 ? "classic" : "smooth"});
        // At one iteration a second, the same steps would take minutes.
        settings.push_back({"classic.iteration_rate", random.uniform(20, 600)});
        const auto [largestStep, seconds] = StillCreature().play(settings, random, patience);
        CHECK(largestStep < 0.1F);
        CHECK(seconds < patience);
    }
}

} // namespace sinew
