#include "motion/neck/classic_neck.h"

#include <glm/mat2x2.hpp>
#include <glm/mat2x3.hpp>

namespace sinew {
namespace {

// Lengths below are in chain lengths.
using Effect = glm::mat2x3; // How the tip moves for a radian of pitch and of yaw.

// Tip curl t, with the aim kept, shortens a straight chain by t^2 / 540: half the variance of its direction. The second
// derivative of that, doubled to stay on the safe side for curved chains, sizes the steps near full extension.
constexpr float shorteningCurvature = 2.0F / 270;
constexpr float linearTurn = 0.5F; // Radians an iteration, within which the linear effects can be trusted.

float tipWeight(const Chain& chain, int bone) {
    return static_cast<float>(bone) / static_cast<float>(std::max(1, chain.count - 1));
}

vec2 freeSwing(const Chain& chain, const ClassicState& state, int bone) {
    return (state.curl + state.tipCurl * tipWeight(chain, bone)) / static_cast<float>(chain.count);
}

struct Effects {
    Effect curl{0};
    Effect tipCurl{0};
};

Effects measureEffects(const Chain& chain, const NeckBounds& bounds, const ClassicState& state, const ChainPose& pose) {
    Effects effects;
    const float scale = 1 / (chain.length * static_cast<float>(chain.count));
    for (int bone = 0; bone < chain.count; ++bone) {
        const vec3 lever = (pose.joints[chain.count] - pose.joints[bone]) * scale;
        const quat& turn = pose.turns[bone];
        Effect effect(glm::cross(turn * chain.pitchAxes[bone], lever), glm::cross(turn * chain.yawAxes[bone], lever));
        // A joint at its limit can only slide round it. A little of the rest is kept, or it could never come off.
        const vec2 swing = freeSwing(chain, state, bone);
        if (const float angle = glm::length(swing); angle > bounds.swing)
            effect =
                (effect - 0.9F * glm::outerProduct(effect * (swing / angle), swing / angle)) * (bounds.swing / angle);
        effects.curl += effect;
        effects.tipCurl += effect * tipWeight(chain, bone);
    }
    return effects;
}

// Finds the uniform curl that moves the tip sideways, as seen from the base, by a given amount.
class Aim {
public:
    Aim(const Effect& curl, vec3 chord) : sideways(across(curl[0], chord), across(curl[1], chord)) {
        inverse = glm::inverse(glm::transpose(sideways) * sideways + glm::mat2(1e-3F));
    }
    [[nodiscard]] vec2 curlFor(vec3 move) const { return inverse * (move * sideways); }

private:
    Effect sideways;
    glm::mat2 inverse{1};
};

// The change of tip curl that closes `gap`, which is positive for a target that is too far. `slope` is the gain in
// distance for a radian of it.
vec2 tipCurlFor(float gap, vec2 slope) {
    if (gap > 0) // Never more than straightens the chain fully, however far the target.
        return slope * gap / (glm::dot(slope, slope) + shorteningCurvature * gap);
    // A straight chain has no slope. The bias makes it arch like a swan's neck, the same way every time.
    const vec2 direction = directionOr(vec2(-0.004F, 0) - slope, vec2(-1, 0));
    return direction * -gap / (glm::length(slope) + std::sqrt(shorteningCurvature * -gap) + 1e-9F);
}

} // namespace

void poseClassic(const Chain& chain, const NeckBounds& bounds, const ClassicState& state, ChainPose& pose) {
    for (int bone = 0; bone < chain.count; ++bone)
        pose.swings[bone] = clampLength(freeSwing(chain, state, bone), bounds.swing);
    pose.stretch = state.stretch;
    bend(chain, pose);
}

void iterateClassic(const Chain& chain, const ClassicParams& params, const NeckBounds& bounds, vec3 target,
                    ClassicState& state, ChainPose& pose) {
    if (!std::isfinite(glm::length((target - chain.base) / chain.length)))
        return;
    const vec3 toTip = (pose.joints[chain.count] - chain.base) / chain.length;
    const vec3 toTarget = clampLength((target - chain.base) / chain.length, 4.0F);
    const vec3 chord = directionOr(toTip, forwardAxis);
    const float reach = glm::length(toTip);
    const Effects effects = measureEffects(chain, bounds, state, pose);
    const Aim aim(effects.curl, chord);

    const float aimError = angleBetween(toTip, toTarget);
    const vec3 sideways = directionOr(across(toTarget, chord), anyPerpendicular(chord)) * (aimError * reach);
    const vec2 turn = params.curlStep * aim.curlFor(sideways) + params.overshoot * state.lastTurn;
    state.lastTurn = params.curl ? clampLength(turn, linearTurn) : vec2(0);
    state.curl = params.curl ? state.curl + state.lastTurn : state.curl * (1 - params.curlStep);

    // Tip curl also swings the chord, so the uniform curl turns back by as much.
    const glm::mat2 turnBack =
        params.curl ? glm::mat2(aim.curlFor(effects.tipCurl[0]), aim.curlFor(effects.tipCurl[1])) : glm::mat2(0);
    const vec2 slope = params.tipCurl ? chord * (effects.tipCurl - effects.curl * turnBack) : vec2(0);
    const float aimed = 1 / (1 + square(3 * aimError)); // The distance means little until the direction is right.
    vec2 tipTurn = -params.tipStep * state.tipCurl;
    if (params.tipCurl) {
        const float unstretchedGap = glm::length(toTarget) - reach / (1 + state.stretch);
        // Curl that does not change the distance is needless.
        const vec2 needless = state.tipCurl - slope * glm::dot(state.tipCurl, slope) / (glm::dot(slope, slope) + 1e-9F);
        const float slack = std::min(1.0F, glm::dot(slope, slope) / square(0.02F));
        tipTurn = params.tipStep * aimed * tipCurlFor(unstretchedGap, slope) - params.uncurlSpeed * slack * needless;
    }
    tipTurn = clampLength(tipTurn, linearTurn);
    state.tipCurl += tipTurn;
    state.curl -= turnBack * tipTurn;

    // Curl far past the limits changes nothing, and would take as long to wind back.
    const float most = std::min(2.5F * bounds.swing * static_cast<float>(chain.count), 8 * pi);
    const vec2 atTip = clampLength(state.curl + state.tipCurl, most);
    state.curl = clampLength(state.curl, most);
    state.tipCurl = atTip - state.curl;

    const float curlsCouldGain = 4 * glm::dot(slope, slope) / shorteningCurvature;
    const float gap = glm::length(toTarget) - reach;
    const float wanted = params.stretch ? state.stretch + std::min(gap, gap * aimed) - curlsCouldGain : 0;
    state.stretch = glm::mix(state.stretch, std::clamp(wanted, 0.0F, bounds.stretch), params.stretchStep);
    if (state.stretch < 1e-7F)
        state.stretch = 0;
    poseClassic(chain, bounds, state, pose);
}

void stepClassic(const Chain& chain, const ClassicParams& params, const NeckBounds& bounds, vec3 target, float dt,
                 ClassicState& state, ChainPose& pose) {
    poseClassic(chain, bounds, state, pose);
    state.owed += params.iterationRate * dt;
    const int due = static_cast<int>(state.owed + 1e-4F); // Rounding must not put off a whole iteration.
    state.owed -= static_cast<float>(due);
    for (int iteration = 0; iteration < due; ++iteration)
        iterateClassic(chain, params, bounds, target, state, pose);
}

} // namespace sinew
