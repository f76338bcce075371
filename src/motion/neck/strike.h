#pragma once

#include "motion/core/math.h"
#include "motion/core/parameter.h"

#include <array>

namespace sinew {

struct StrikeParams {
    float range = 1.05F;
    float windUpTime = 0.07F;
    float windUpDistance = 0.3F;
    float reachTime = 0.2F;
    float approach = 0.7F;
    float chaseTime = 0.25F;
    float lead = 1;
    float biteRadius = 0.15F;
    float biteTime = 0.12F;
    float carryTime = 0.6F;
    float recoverTime = 0.4F;
    float jawOpen = 36;
    float lunge = 1;
    float every = 0;
    float topSpeed = 4.4F;
    float acceleration = 100;
    float commitTime = 0.1F;
};

inline constexpr std::array strikeFields{
    number<&StrikeParams::range>("range", "", 0.3F, 2,
                                 "How far off prey may be picked, as a share of the neck's length."),
    number<&StrikeParams::windUpTime>("wind_up_time", "s", 0.01F, 1, "How long the head or fist draws back first."),
    number<&StrikeParams::windUpDistance>("wind_up_distance", "m", 0, 1.5F, "How far the head or fist draws back."),
    number<&StrikeParams::reachTime>(
        "reach_time", "s", 0.03F, 2,
        "How long the head or fist takes to reach its target, unless the top speed makes it longer."),
    number<&StrikeParams::approach>(
        "approach", "m", 0, 1.5F, "The last stretch of the lunge, in which the head goes straight ahead at the prey."),
    number<&StrikeParams::chaseTime>("chase_time", "s", 0, 2,
                                     "How long a head that is late goes on with its jaws open."),
    number<&StrikeParams::lead>("lead", "", 0, 1.5F,
                                "1 aims where the prey will be when the head arrives; 0 aims where it is."),
    number<&StrikeParams::biteRadius>("bite_radius", "m", 0.02F, 0.6F,
                                      "How near the bite point must pass to catch prey."),
    number<&StrikeParams::biteTime>("bite_time", "s", 0.02F, 1,
                                    "How long the jaws take to close while the head brakes, or a fist stays out."),
    number<&StrikeParams::carryTime>("carry_time", "s", 0.05F, 3, "How long the head or fist takes to come back."),
    number<&StrikeParams::recoverTime>("recover_time", "s", 0.05F, 3, "How long a catch takes to swallow."),
    number<&StrikeParams::jawOpen>("jaw_open", "deg", 0, 70, "How wide the jaw opens for the bite."),
    number<&StrikeParams::lunge>("lunge", "", 0, 2, "How far the body coils, lunges and recoils behind a strike."),
    number<&StrikeParams::every>("every", "s", 0, 30,
                                 "How long an actor on autopilot rests before it strikes by itself. 0 is never."),
    number<&StrikeParams::topSpeed>(
        "top_speed", "lengths/s", 0, 20,
        "The head's greatest speed in a strike, in neck lengths. 0 is no limit on speed or acceleration."),
    number<&StrikeParams::acceleration>("acceleration", "lengths/s2", 10, 400,
                                        "The head's greatest acceleration in a strike, in neck lengths."),
    number<&StrikeParams::commitTime>("commit_time", "s", 0, 1,
                                      "How long before it arrives the head stops following its prey. 0 is never."),
};

// A strike is a state machine that animates the neck's goal and its jaw. The head draws back (WindUp), lunges at the
// prey (Reach), brakes as the jaws close (Bite), comes back (Carry) and, if it caught something, swallows (Recover).
enum class StrikePhase { Idle, WindUp, Reach, Bite, Carry, Recover };

constexpr auto namesOf(StrikePhase) {
    return std::to_array<std::string_view>({"idle", "wind_up", "reach", "bite", "carry", "recover"});
}

inline bool isLunging(StrikePhase phase) {
    return phase == StrikePhase::WindUp || phase == StrikePhase::Reach;
}

// How a lunge departs from the direct way, out and back.
struct StrikeRoute {
    vec3 detour{0}; // The goal's offset from the direct path at its middle, in actor space.
    float pace = 1; // Multiplies StrikeParams::reachTime.

    static void fields(auto& self, auto&& visit) {
        visit("detour", self.detour);
        visit("pace", self.pace);
    }
};

// When the goal swings round the neck's base, and when it arrives. Times are in seconds from the start of the wind-up,
// or of the way back.
struct StrikeTiming {
    float swingStart = 0;
    float swingEnd = 0;
    float cruise = 0;  // The fraction of the swing's time that is spent at a steady speed.
    float arrival = 0; // 0 until it is planned.

    static void fields(auto& self, auto&& visit) {
        visit("swing_start", self.swingStart);
        visit("swing_end", self.swingEnd);
        visit("cruise", self.cruise);
        visit("arrival", self.arrival);
    }
};

// Everything here is in actor space.
struct StrikeState {
    StrikePhase phase = StrikePhase::Idle;
    float time = 0; // Seconds into the phase.
    bool caught = false;
    vec3 from{0};         // Where the goal was when the wind-up, or a phase after the lunge, began.
    vec3 goal{0};         // Where the neck should put the bite point.
    vec3 goalVelocity{0}; // Metres a second.
    vec3 lastGap{0};      // From the bite point to the prey, a step ago.
    float jaw = 0;        // 0 shut to 1 wide open.
    StrikeRoute route;
    StrikeTiming timing{};
    vec3 wanted{0};           // Where the goal would be with no limit on its speed or acceleration.
    vec3 followThrough{0};    // Metres a second with which the bite carries on from the lunge.
    bool committed = false;   // Whether it has stopped seeing the prey.
    vec3 expectedPrey{0};     // Where it takes the prey to be.
    vec3 expectedVelocity{0}; // The prey's when last seen, times StrikeParams::lead.

    static void fields(auto& self, auto&& visit) {
        visit("phase", self.phase);
        visit("time", self.time);
        visit("caught", self.caught);
        visit("from", self.from);
        visit("goal", self.goal);
        visit("goal_velocity", self.goalVelocity);
        visit("last_gap", self.lastGap);
        visit("jaw", self.jaw);
        visit("route", self.route);
        visit("timing", self.timing);
        visit("wanted", self.wanted);
        visit("follow_through", self.followThrough);
        visit("committed", self.committed);
        visit("expected_prey", self.expectedPrey);
        visit("expected_velocity", self.expectedVelocity);
    }
};

// All is in actor space.
struct StrikeInput {
    vec3 neckBase{0};
    vec3 restingTarget{0}; // Where the head goes between strikes.
    vec3 prey{0};
    vec3 preyVelocity{0};        // Metres a second, relative to the moving actor.
    vec3 headDirection{0, 0, 1}; // NeckState::headDirection.
    float neckLength = 0;        // Metres. At 0, as for a fist, the strike has no top speed and is never committed.
};

// Starts the wind-up from wherever the goal is.
void beginStrike(vec3 bitePointToPrey, StrikeState& state);

// Moves `goal` and `jaw`. Call it before the neck solver. While an input that it needs is not finite, the goal holds
// its place and the phases go on.
void stepStrike(const StrikeParams& params, const StrikeInput& input, float dt, StrikeState& state);

// Call it after the neck solver, while there is prey. True on the one step in which the bite point's swept path
// meets the prey's. A gap that is not finite catches nothing.
bool testBite(const StrikeParams& params, vec3 bitePointToPrey, StrikeState& state);

} // namespace sinew
