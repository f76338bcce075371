#include "motion/neck/steadiness.h"

namespace sinew {
namespace {

constexpr float averagingTime = 0.15F;   // Seconds.
constexpr float averagingGrowth = 0.25F; // For each second undisturbed, so that slower and slower swaying dies too.
constexpr float longestQuiet = 20;       // Seconds.
constexpr float speedOverAverage = 4;
constexpr float creepingSpeed = 6e-4F; // Chain lengths a second. It is always allowed, so that motion can begin.

} // namespace

void Steadiness::watch(vec3 value, float dt) {
    if (const float speed = glm::distance(value, watched) / dt; std::isfinite(speed)) {
        disturb(speed);
        watched = value;
    }
}

float Steadiness::allowedMove(const Chain& chain, float dt) const {
    float average = 0;
    for (const vec3 velocity : meanVelocities)
        average = std::max(average, glm::length(velocity));
    return std::min(speedOverAverage * (average + disturbance) + creepingSpeed * chain.length,
                    topNeckSpeed * chain.length) *
           dt;
}

void Steadiness::note(const Chain& chain, const ChainPose& from, const ChainPose& to, float dt) {
    const float memory = averagingTime + averagingGrowth * undisturbed;
    const int places = static_cast<int>(meanVelocities.size());
    for (int place = 0; place < places; ++place) {
        const int joint = chain.count - chain.count * place / places;
        meanVelocities[place] =
            (meanVelocities[place] * memory + to.joints[joint] - from.joints[joint]) / (memory + dt);
    }
    disturbance = std::min(disturbance, topNeckSpeed * chain.length);
    const bool quiet = disturbance < creepingSpeed * chain.length;
    disturbance = quiet ? 0 : disturbance * averagingTime / (averagingTime + dt);
    undisturbed = quiet ? std::min(undisturbed + dt, longestQuiet) : 0;
}

} // namespace sinew
