#include "runtime/contact/stop.h"

#include "runtime/contact/exert.h"
#include "runtime/contact/flesh.h"

namespace sinew {
namespace {

// In the effector's range, which is 0.3 m for a person's hand.
constexpr float tetherLength =
    0.1F; // The proxy starts each tick within this of the effector, which may be short of it.
constexpr float searchMargin = 0.2F; // Round the straight path, for a slide.
constexpr float escapeSpeed = 30;    // A second: out of something that runs into it.
constexpr float easingSpeed = 1.5F;  // A second: out of something that it began in.
constexpr float flatteningDepth = 0.15F;

// Fractions of the way that they go in a tick.
constexpr float lieRate = 0.35F;
constexpr float swivelRate = 0.1F;
constexpr float flatteningRate = 0.06F;

constexpr float maxSwivel = 1.2F;      // Radians.
constexpr float swivelSoftness = 0.3F; // Keeps the angle finite where a swivel hardly moves the elbow outward.

bool hasTarget(int effector, const ActorTick& tick) {
    return tick.goalOf(effector).weight > 0 || tick.stance.effectors[effector].hand.pin ||
           (tick.state.striker.effector == effector && tick.state.striker.strike.phase != StrikePhase::Idle);
}

// Metres by which the effector will be short of its proxy, going by the last tick and by the length of a limb.
float shortfallOf(int index, vec3 proxy, const ActorTick& tick) {
    const Effector& effector = tick.def.effectors[index];
    const EffectorState& state = tick.state.effectors[index];
    const float lastTick = glm::distance(state.position, state.contact.placed ? state.contact.proxy : proxy);
    if (effector.kind != Effector::Kind::Hand && effector.kind != Effector::Kind::Foot)
        return lastTick;
    const LimbRig& limb = tick.def.limbs[effector.part].limb;
    return std::max(lastTick, glm::distance(proxy, tick.pose.position(limb.upper)) - limb.length);
}

template <class Value>
void easeToward(Value target, float rate, Value& value) {
    constexpr float negligible = 1e-4F;
    value = glm::distance(value, target) < negligible ? target : glm::mix(value, target, rate);
}

} // namespace

void noteFlesh(ActorTick& tick) {
    const ActorDef& def = tick.def;
    const bool solid = tick.params.contact.strength > 0;
    tick.state.solids.resize(def.flesh.size()); // Only if the flesh has been edited.
    for (size_t index = 0; solid && index < def.flesh.size(); ++index) {
        Solid& own = tick.state.solids[index] = solidOf(def.flesh[index], tick.pose);
        if (const EffectorInput* input = own.light ? tick.inputOf(own.effector) : nullptr)
            own.bond = input->bond;
    }
    for (const LimbPart& limb : def.limbs) {
        EffectorContact& contact = tick.state.effectors[limb.effector].contact;
        if (solid && limb.type == LimbType::Arm)
            contact.lie = blendRotations(contact.lie, limb.end.rotation(tick.pose), contact.placed ? lieRate : 1);
    }
}

void releaseIdleProxies(ActorTick& tick) {
    for (int effector = 0; effector < std::ssize(tick.def.effectors); ++effector) {
        EffectorState& state = tick.state.effectors[effector];
        if (tick.params.contact.strength > 0 && hasTarget(effector, tick))
            continue;
        state.heldBack = vec3(0);
        state.contact.placed = false;
        state.contact.swivel = 0;
        state.contact.touches = {};
        easeToward(vec3(0), flatteningRate, state.contact.pressed);
    }
}

vec3 stopGoal(int effector, vec3 goal, ActorTick& tick) {
    if (!(tick.params.contact.strength > 0) || !hasTarget(effector, tick))
        return goal;
    EffectorState& state = tick.state.effectors[effector];
    EffectorContact& contact = state.contact;
    const float range = tick.def.effectors[effector].range;
    // Between two stances the pose is a blend, which is no place to feel the way from.
    const vec3 last = contact.placed ? contact.proxy : state.position;
    const vec3 start = tick.state.stanceFade == 0
                           ? state.position + clampLength(last - state.position, tetherLength * range)
                       : contact.placed ? last
                                        : goal;
    const Probe probe(effector, tick);
    const NearSolids near(effector, {start, goal, probe.radius() + searchMargin * range}, tick);
    const float easing = easingSpeed * range * tickSeconds;
    const Slide slid = slide(probe.capsules(), start, goal, near.barriers(), std::max(0.0F, contact.overlap - easing),
                             contact.placed ? escapeSpeed * range * tickSeconds : easing);
    state.heldBack = goal - slid.position;
    const vec3 pressed = exertTouches(effector, slid, near, shortfallOf(effector, slid.position, tick), tick);
    easeToward(clampLength(pressed / (flatteningDepth * range), 1), flatteningRate, contact.pressed);
    contact.placed = true;
    contact.proxy = slid.position;
    contact.overlap = slid.overlap;
    return slid.position;
}

void clearElbow(const LimbPart& arm, ActorTick& tick) {
    if (!tick.state.effectors[arm.effector].contact.placed)
        return;
    float radius = 0;
    for (const FleshCapsule& flesh : tick.def.flesh)
        if (flesh.collider.joint == arm.limb.lower)
            radius = flesh.collider.shape.radius;
    const vec3 shoulder = tick.pose.position(arm.limb.upper);
    const vec3 elbow = tick.pose.position(arm.limb.lower);
    const vec3 axis = directionOr(arm.limb.endIn(tick.pose) - shoulder, forwardAxis);
    const vec3 tangent = glm::cross(axis, elbow - shoulder); // The elbow's move for a radian of swivel.
    const NearSolids near(arm.effector, {elbow, elbow, radius}, tick);
    float most = 0;
    float least = 0;
    for (const Barrier& barrier : near.barriers()) {
        const Approach where = approach({elbow, elbow, radius}, barrier.shape);
        const float rate = glm::dot(tangent, where.normal);
        const float angle =
            std::max(0.0F, -where.gap) * rate / (square(rate) + square(swivelSoftness * arm.limb.length / 2));
        most = std::max(most, barrier.moves ? 0 : angle);
        least = std::min(least, barrier.moves ? 0 : angle);
    }
    float& swivel = tick.state.effectors[arm.effector].contact.swivel;
    easeToward(std::clamp(most + least, -maxSwivel, maxSwivel), swivelRate, swivel);
    if (swivel != 0)
        turn(tick.def.skeleton, tick.pose, arm.limb.upper, glm::angleAxis(swivel, axis));
}

std::optional<quat> pressedRotation(const LimbPart& arm, const ActorTick& tick) {
    constexpr float fingersUpward = 0.8F; // Against the forearm's direction, so that on a wall the fingers point up.
    const EffectorState& state = tick.state.effectors[arm.effector];
    const EffectorInput* input = tick.inputOf(arm.effector);
    const float flatness = glm::length(state.contact.pressed) * (1 - state.clench);
    if (!(flatness > 0) || (input != nullptr && !input->held.empty()))
        return std::nullopt;
    const vec3 normal = directionOr(state.contact.pressed, upAxis);
    const vec3 forearm = directionOr(arm.limb.endIn(tick.pose) - tick.pose.position(arm.limb.lower), forwardAxis);
    const vec3 fingers = directionOr(across(forearm + fingersUpward * upAxis, normal), forearm);
    const quat flat = lookRotation(fingers, glm::cross(fingers, normal * outward(arm.side).x));
    return blendRotations(arm.end.rotation(tick.pose), flat, std::min(flatness, 1.0F));
}

} // namespace sinew
