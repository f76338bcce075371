#include "authoring/fitting/clear_surfaces.h"

#include "scene/tidy.h"

namespace sinew {
namespace {

// Where the leading hand comes to rest, a little clear of anything that stops it, when it is brought in from ahead.
vec3 restingPlace(const Actor& actor, const ActorParams& params, int stance, vec3 point) {
    constexpr int approachTicks = 24;
    constexpr int settlingTicks = 24;
    constexpr float clearance = 0.1F; // Arm lengths.
    constexpr float maxReach = 1.15F; // The same, from the shoulder. For more it would stoop, head first.
    const int lead = actor.stances[stance].lead;
    const float arm = limbLength(actor, LimbType::Arm);
    const vec3 shoulder = actor.rest.position(actor.limbs[actor.effectors[lead].part].limb.upper);
    point = shoulder + clampLength(point - shoulder, maxReach * arm);
    ActorState state = makeActorState(actor, stance);
    for (int tick = -approachTicks; tick < settlingTicks; ++tick) {
        const float ahead = arm * std::max(-static_cast<float>(tick) / approachTicks, 0.0F);
        const std::array inputs{EffectorInput{.effector = lead, .goal = Goal{point + ahead * forwardAxis}}};
        stepActor(actor, params, {.stance = stance, .cursor = vec2(0.5F), .effectors = inputs}, {}, state);
    }
    const EffectorState& hand = state.effectors[lead];
    return tidy(hand.position - directionOr(hand.heldBack, vec3(0)) * (clearance * arm));
}

} // namespace

std::shared_ptr<const SandboxScene> withSurfacesClearOfFlesh(const SandboxScene& scene) {
    constexpr int rounds = 3; // A point that has moved is leant toward differently.
    const Actor& actor = scene.actors.front();
    const ActorParams params = resolvedParams(actor, scene.params);
    SandboxSpec spec = scene.spec;
    for (int stance = 0; stance < std::ssize(spec.stances); ++stance) {
        const int lead = actor.stances[stance].lead;
        if (lead == noEffector || actor.effectors[lead].kind != Effector::Kind::Hand ||
            !spec.stances[stance].props.empty())
            continue;
        for (CameraSpec& camera : spec.stances[stance].cameras)
            for (SurfaceSpec& surface = camera.views.at(actor.name).surface; auto* curve : {&surface.a, &surface.b})
                for (vec3& point : *curve)
                    for (int round = 0; round < rounds; ++round)
                        point = restingPlace(actor, params, stance, point);
    }
    return buildScene(std::move(spec), scene.models);
}

} // namespace sinew
