#pragma once

#include "motion/body/body.h"
#include "runtime/clock.h"
#include "scene/frame.h"
#include "scene/random.h"
#include "scene/settings.h"

namespace sinew {

// Raise it with any change that makes the same input give other motion, or that adds to what a Frame holds.
constexpr int solverRevision = 1;

constexpr float gravity = 9.81F; // Metres a second squared.

// What the player does in one tick.
struct TickInput {
    vec2 pointer{0.5F};    // Control space.
    bool steering = false; // Otherwise the driven actor is on autopilot too.
    bool strike = false;
    vec3 swim{0}; // -1 to 1: turn left, rise, and go forward.

    static void fields(auto& self, auto&& visit) {
        visit("pointer", self.pointer);
        visit("steering", self.steering);
        visit("strike", self.strike);
        visit("swim", self.swim);
    }
};

struct HunterState {
    StrikeState strike;
    bool clickWaiting = false; // A click during a strike starts the next as soon as the jaws are free.
    int prey = -1;             // What this strike is after; -1 for a snap at nothing.
    vec3 aim{0};               // Actor space: where the prey was last seen, or where the snap goes.
    int victim = -1;           // The actor that a rival is snapping at.
    int foe = -1;              // The actor that it is swimming after, to do so.
    float restLeft = 0;        // Seconds until a rival's next strike.
    Spring<vec3> flinch;       // Of the head's target, after a rival's snap.

    static void fields(auto& self, auto&& visit) {
        visit("strike", self.strike);
        visit("click_waiting", self.clickWaiting);
        visit("prey", self.prey);
        visit("aim", self.aim);
        visit("victim", self.victim);
        visit("foe", self.foe);
        visit("rest_left", self.restLeft);
        visit("flinch", self.flinch);
    }
};

struct ActorState {
    vec3 velocity{0};     // Of the root, in world space.
    vec3 lastVelocity{0}; // Acceleration comes from these, never from positions, so a teleport is not felt.
    vec3 spin{0};         // Of the root, in radians a second about a world axis.
    float heading = 0;    // Of a swimmer, in radians.
    Spring<vec3> effort;  // Its swimming input, eased.
    float clipTime = 0;
    float stanceFade = 0;            // 1 as a stance is left, falling to 0.
    std::vector<Transform> leftPose; // The pose in which it was left.
    ControlState control;
    ResistanceState resistance;
    BodyState body;
    NeckState neck;
    HunterState hunter;
    std::vector<Particle> particles; // Of every spring chain, in order.

    Pose pose;                       // The frame's, with its matrices.
    std::vector<Transform> basePose; // Working space that each tick fills anew.

    static void fields(auto& self, auto&& visit) {
        visit("velocity", self.velocity);
        visit("last_velocity", self.lastVelocity);
        visit("spin", self.spin);
        visit("heading", self.heading);
        visit("effort", self.effort);
        visit("clip_time", self.clipTime);
        visit("stance_fade", self.stanceFade);
        visit("left_pose", self.leftPose);
        visit("control", self.control);
        visit("resistance", self.resistance);
        visit("body", self.body);
        visit("neck", self.neck);
        visit("hunter", self.hunter);
        visit("particles", self.particles);
    }
};

enum class PreyMode { Free, Caught, Gone };

constexpr auto namesOf(PreyMode) {
    return std::to_array<std::string_view>({"free", "caught", "gone"});
}

// World space.
struct PreyState {
    PreyMode mode = PreyMode::Gone;
    float time = 0; // Seconds in this mode.
    vec3 position{0};
    vec3 velocity{0};
    vec3 whim{0, 0, 1}; // The direction in which it feels like wandering.
    quat rotation{1, 0, 0, 0};
    float wiggle = 0; // The tail beat's phase, in turns.

    static void fields(auto& self, auto&& visit) {
        visit("mode", self.mode);
        visit("time", self.time);
        visit("position", self.position);
        visit("velocity", self.velocity);
        visit("whim", self.whim);
        visit("rotation", self.rotation);
        visit("wiggle", self.wiggle);
    }
};

struct PendulumState {
    float phase = 0; // Of the push that keeps it going, in turns.
    vec3 velocity{0};

    static void fields(auto& self, auto&& visit) {
        visit("phase", self.phase);
        visit("velocity", self.velocity);
    }
};

// Everything that outlives a tick, so a checkpoint is a copy.
struct World {
    std::int64_t tick = 0;
    Params params; // Saved by key, beside the scene.
    Random random;
    std::vector<ActorState> actors;
    std::vector<PreyState> prey;
    PendulumState pendulum;
    Frame frame; // The last tick's result. The roots' places live here.

    static void fields(auto& self, auto&& visit) {
        visit("tick", self.tick);
        visit("random", self.random.state);
        visit("actors", self.actors);
        visit("prey", self.prey);
        visit("pendulum", self.pendulum);
        visit("frame", self.frame);
    }
};

// Everyone at ease on the centre of their surface.
World makeWorld(const Scene& scene, const Params& params);

// One tick, for live play, replay and the command line alike. It does no I/O, and allocates only to add a rival.
// Throws InputError for an edit that is not valid.
void step(const Scene& scene, const TickInput& input, std::span<const Setting> edits, World& world);

} // namespace sinew
