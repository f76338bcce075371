#include "scene/actor.h"

#include "runtime/stage_clock.h"
#include "scene/hunter.h"
#include "scene/obstacles.h"
#include "scene/swim.h"

namespace sinew {
namespace {

constexpr float lookAhead = 0.35F; // Seconds.

void beginSwitch(const Scene& scene, int index, World& world) {
    const Selection was = world.frame.selected;
    const Selection now = world.params.selected;
    ActorState& state = world.actors[index];
    if (was.stance != now.stance) {
        leaveStance(world.frame.actors[index], state);
    } else if (was.camera != now.camera) {
        const ActorStance& stance = scene.actor(index).stances[now.stance];
        switchPaths(stance.paths(was.camera), stance.paths(now.camera), state.control);
    }
}

void blendResult(const Actor& actor, const Params& params, ActorState& state) {
    const bool weighted = params.pose.solverWeight < 1;
    const bool fading = state.stanceFade > 0;
    if (weighted)
        blendToward(state.pose.local, state.basePose, 1 - params.pose.solverWeight);
    if (fading) {
        state.stanceFade = std::max(0.0F, state.stanceFade - tickSeconds / params.control.switchTime);
        blendToward(state.pose.local, state.leftPose, ease(state.stanceFade));
    }
    if (weighted || fading)
        refresh(actor.skeleton, state.pose);
}

void moveNeck(const Scene& scene, int index, const ActorInput& input, World& world) {
    const Actor& actor = scene.actor(index);
    ActorState& state = world.actors[index];
    ActorFrame& frame = world.frame.actors[index];
    if (actor.swims) { // The head looks into a turn.
        const vec3 base = state.pose.position(actor.neck->joints.front());
        frame.target = base + glm::angleAxis(lookAhead * state.spin.y, upAxis) * (frame.target - base);
    }
    const NearObstacles obstacles = NearObstacles::forNeck(scene, index, world);
    Hunter hunter(scene, index, world);
    solveNeck(actor.skeleton, *actor.neck, world.params.neckTuning(), hunter.aim(input, obstacles.list()), tickSeconds,
              state.neck, state.pose);
    blendResult(actor, world.params, state);
    frame.effector = actor.neck->bitePoint(state.pose);
    frame.stretch = state.neck.smooth.stretch;
    frame.outOfReach = state.neck.outOfReach;
    frame.atLimit = largestSwing(state.neck) > 0.99F * glm::radians(world.params.neck.limit);
    hunter.bite();
}

void moveSprings(const Scene& scene, int index, vec3 acceleration, World& world) {
    const Actor& actor = scene.actor(index);
    if (actor.springs.empty())
        return;
    ActorState& state = world.actors[index];
    const quat toActor = glm::conjugate(world.frame.actors[index].root.rotation);
    const NearObstacles props = NearObstacles::forSprings(scene, index, world);
    const SpringSurroundings around{toActor * -upAxis,    toActor * state.velocity, acceleration,
                                    toActor * state.spin, actor.colliders,          props.list()};
    std::span<Particle> particles(state.particles);
    for (const SpringChain& chain : actor.springs) {
        stepSpringChain(actor.skeleton, chain, world.params.springs, around, tickSeconds, particles, state.pose);
        particles = particles.subspan(chain.bones.size());
    }
}

} // namespace

// The whole pose fades across, so the target may go straight to its new surface.
void leaveStance(const ActorFrame& frame, ActorState& state) {
    state.leftPose = frame.pose;
    state.stanceFade = 1;
    state.control.switchOffset = {};
    state.resistance = {};
}

void sampleBasePose(const Actor& actor, const ActorStance& stance, float seconds, ActorState& state) {
    std::ranges::transform(actor.skeleton.joints, state.pose.local.begin(), &Joint::rest);
    if (stance.clip != nullptr) {
        state.clipTime = std::fmod(state.clipTime + seconds, std::max(stance.clip->duration, tickSeconds));
        sampleClip(*stance.clip, state.clipTime, state.pose.local);
    }
    refresh(actor.skeleton, state.pose);
    if (actor.neck)
        archNeck(actor.skeleton, *actor.neck, stance.neckArch, state.pose);
}

void addActor(const Actor& actor, const Transform& root, World& world) {
    ActorState& state = world.actors.emplace_back();
    state.pose = restPose(actor.skeleton);
    state.basePose = state.leftPose = state.pose.local;
    for (const SpringChain& chain : actor.springs) {
        state.particles.resize(state.particles.size() + chain.bones.size());
        placeParticles(chain, state.pose, std::span(state.particles).last(chain.bones.size()));
    }
    const vec3 forward = root.rotation * forwardAxis;
    state.heading = std::atan2(forward.x, forward.z);
    world.frame.actors.push_back({root, state.pose.local});
}

void stepActor(const Scene& scene, int index, const ActorInput& input, World& world) {
    const Params& params = world.params;
    const Actor& actor = scene.actor(index);
    const ActorStance& stance = actor.stances[params.selected.stance];
    ActorState& state = world.actors[index];
    ActorFrame& frame = world.frame.actors[index];

    enterStage(Stage::Control);
    if (actor.swims)
        swim(scene, index, input.swim, world);
    const vec3 acceleration = glm::conjugate(frame.root.rotation) * (state.velocity - state.lastVelocity) / tickSeconds;
    state.lastVelocity = state.velocity;
    frame.root.translation += state.velocity * tickSeconds;

    beginSwitch(scene, index, world);
    frame.target = stepControl(stance.paths(params.selected.camera), params.control, params.autopilot, input.pointer,
                               tickSeconds, state.control);
    frame.cursor = state.control.cursor;
    if (stance.resists)
        frame.target =
            resist(*stance.rail, *stance.resists, params.resistance, frame.target, tickSeconds, state.resistance);
    frame.wear = state.resistance.wear;

    enterStage(Stage::BasePose);
    sampleBasePose(actor, stance, params.pose.clipSpeed * (1 + glm::length(state.effort.position)) * tickSeconds,
                   state);
    if (params.pose.solverWeight < 1)
        state.basePose = state.pose.local;
    enterStage(actor.neck ? Stage::Neck : Stage::Body);
    if (actor.body) {
        solveBody(actor.skeleton, *actor.body, stance.body, params.body, params.hip,
                  {frame.target, acceleration, -upAxis * (stance.cutDepth * meanWear(frame.wear))}, tickSeconds,
                  state.body, state.pose);
        blendResult(actor, params, state);
        frame.effector = state.pose.position(leadingJoint(*actor.body, stance.body));
        frame.hipAnchor = state.body.anchor;
        frame.hipMass = state.body.hip.mass.position;
        frame.atLimit = params.hip.influence * glm::distance(frame.hipMass, frame.hipAnchor) > params.hip.maxOffset;
    } else if (actor.neck) {
        moveNeck(scene, index, input, world);
    } else {
        blendResult(actor, params, state);
    }
    enterStage(Stage::Springs);
    moveSprings(scene, index, acceleration, world);
    frame.pose = state.pose.local;
    frame.clipTime = state.clipTime;
    enterStage(Stage::Surroundings);
}

} // namespace sinew
