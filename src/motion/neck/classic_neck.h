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

// The limits that both neck solvers keep within.
struct NeckBounds {
    float swing = pi;     // The maximum at each joint, in radians.
    float stretch = 0.2F; // The maximum, as a fraction of each bone's length.
};

// A curl is a pitch and a yaw in radians. It is divided among the joints, so it means the same for any number of bones.
struct ClassicState {
    vec2 curl{0};      // The uniform curl, of which every joint takes an equal part.
    vec2 tipCurl{0};   // The curl whose weight grows from 0 at the base to 1 at the last joint.
    vec2 lastTurn{0};  // The last iteration's change of `curl`, for momentum.
    float stretch = 0; // As in ChainPose.
    float owed = 0;    // The fraction of an iteration that is due but not yet made.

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

// One iteration of the three steps, toward a target in actor space; one that is not finite changes nothing. `pose` must
// match `state`, and does again afterwards.
void iterateClassic(const Chain& chain, const ClassicParams& params, const NeckBounds& bounds, vec3 target,
                    ClassicState& state, ChainPose& pose);

// Makes the iterations that fall due in `dt` seconds. `pose` receives the result.
void stepClassic(const Chain& chain, const ClassicParams& params, const NeckBounds& bounds, vec3 target, float dt,
                 ClassicState& state, ChainPose& pose);

} // namespace sinew
