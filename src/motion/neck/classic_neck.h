#pragma once

#include "motion/core/parameter.h"
#include "motion/neck/chain.h"

namespace sinew {

struct ClassicParams {
    float iterationRate = 360;
    bool curl = true;
    float curlStep = 0.2F;
    float overshoot = 0.3F;
    bool tipCurl = true;
    float tipStep = 0.2F;
    float uncurlSpeed = 0.04F;
    bool stretch = true;
    float stretchStep = 0.15F;
};

inline constexpr std::array classicFields{
    number<&ClassicParams::iterationRate>("iteration_rate", "Hz", 1, 2000,
                                          "Iterations a second. They are the neck's animation: fewer is lazier."),
    toggle<&ClassicParams::curl>("curl", "Step 1: every vertebra turns by the same angle toward the target."),
    number<&ClassicParams::curlStep>("curl_step", "", 0.01F, 1,
                                     "The share of the error in direction that one iteration's uniform curl removes."),
    number<&ClassicParams::overshoot>("overshoot", "", 0, 0.9F,
                                      "The share of each uniform curl that carries on into the next iteration. "
                                      "High values whip past the target and turn back."),
    toggle<&ClassicParams::tipCurl>("tip_curl", "Step 2: a turn that grows from base to head sets the distance."),
    number<&ClassicParams::tipStep>("tip_step", "", 0.01F, 1,
                                    "The share of the error in distance that one iteration's tip curl removes."),
    number<&ClassicParams::uncurlSpeed>("uncurl_speed", "", 0, 0.5F,
                                        "The share of needless tip curl that one iteration lets go. "
                                        "At 0 the neck keeps the kinks of where it has been."),
    toggle<&ClassicParams::stretch>("stretch", "Step 3: when the curls can get no closer, every bone lengthens."),
    number<&ClassicParams::stretchStep>("stretch_step", "", 0.01F, 1,
                                        "The share of the remaining gap that one iteration's stretch closes."),
};

// What every neck solver keeps within.
struct NeckBounds {
    float swing = pi;     // Radians at each joint.
    float stretch = 0.2F; // Share of each bone's length.
};

// Curls are pitch and yaw in radians, summed over the chain, so they mean the same for any number of bones.
struct ClassicState {
    vec2 curl{0};
    vec2 tipCurl{0};
    vec2 lastTurn{0};
    float stretch = 0;
    float owed = 0; // The fraction of an iteration that is due but not yet made.

    static void fields(auto& self, auto&& visit) {
        visit("curl", self.curl);
        visit("tip_curl", self.tipCurl);
        visit("last_turn", self.lastTurn);
        visit("stretch", self.stretch);
        visit("owed", self.owed);
    }
};

// The pose that `state` stands for.
void poseClassic(const Chain& chain, const NeckBounds& bounds, const ClassicState& state, ChainPose& pose);

// One round of the three steps. `pose` must match `state`, and does again afterwards.
void iterateClassic(const Chain& chain, const ClassicParams& params, const NeckBounds& bounds, vec3 target,
                    ClassicState& state, ChainPose& pose);

// Makes the iterations that fall in `dt`.
void stepClassic(const Chain& chain, const ClassicParams& params, const NeckBounds& bounds, vec3 target, float dt,
                 ClassicState& state, ChainPose& pose);

} // namespace sinew
