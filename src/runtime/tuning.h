#pragma once

#include "motion/body/body_params.h"
#include "motion/body/hip_params.h"
#include "motion/body/spring_chain.h"
#include "motion/control/control.h"
#include "motion/control/resistance.h"
#include "motion/neck/neck.h"
#include "motion/neck/strike.h"
#include "runtime/contact/contact_state.h"

namespace sinew {

struct PoseParams {
    float clipSpeed = 1;
    float solverWeight = 1;
};

inline constexpr std::array poseFields{
    number<&PoseParams::clipSpeed>("clip_speed", "", 0, 4, "How fast the clip under the solvers plays."),
    number<&PoseParams::solverWeight>("solver_weight", "", 0, 1, "0 shows the clip alone, and 1 the solvers' result."),
};

// The values that belong to an actor as a whole, and to none of its parts.
struct ActorTuning {
    PoseParams pose;
    ControlParams control;
    AutopilotParams autopilot;
    ResistanceParams resistance;
    ContactParams contact;
};

// A value for every parameter that an actor or any type of part reads. Each member's name is the prefix of its keys.
struct Tuning : ActorTuning {
    HipParams hip;
    BodyParams body;
    NeckParams neck;
    SmoothParams smooth;
    ClassicParams classic;
    StrikeParams strike;
    SpringParams springs;
};

} // namespace sinew
