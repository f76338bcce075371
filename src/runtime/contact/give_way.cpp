#include "runtime/contact/give_way.h"

#include "runtime/contact/felt_touches.h"

namespace sinew {
namespace {

// In the length of the trunk, which is the lever of its springs.
constexpr float maxHipsGive = 0.22F;
constexpr float lowLever = 0.3F; // A push nearer than this to the hips' height hardly bends the spine.

constexpr float maxTrunkTurn = 0.55F;  // Radians.
constexpr float maxPartGive = 1;       // Of the effector's range.
constexpr float maxHeadGive = 0.35F;   // The same, for a head on a short neck.
constexpr float hipsFraction = 0.35F;  // Of the give of a chest; the spine makes the rest.
constexpr float twistGain = 2;         // A spine twists more easily than it bends.
constexpr float passedOn = 0.3F;       // Of a push on a limb or a head, to the trunk that carries it.
constexpr float lightPace = 1.4F;      // A limb's spring is this much faster than the trunk's.
constexpr float startlingSpeed = 0.6F; // Metres a second of a blow that is passed on.

// A push is a tick or two old, which would make two stiff springs ring against each other. So a push that lasts adds
// damping, while a blow, which is over sooner, is left lively.
constexpr float sustainedDamping = 1.5F; // Added to the ratio, for each hertz.
constexpr float sustainTime = 0.8F;      // Seconds.
constexpr float releaseTime = 0.25F;

// Where a trunk turns about, and how long it is.
struct Pivot {
    vec3 position{0};
    float length = 1;
};

Pivot pivotOf(const ActorDef& def) {
    if (const TrunkPart* trunk = def.trunk())
        return {def.rest.position(trunk->spine.front()), trunk->length};
    return {vec3(0), def.chains.empty() ? 1 : def.chains.front().rig.length};
}

// A move of the hips and a turn of the spine, or their rates.
struct TrunkMove {
    vec3 hips{0};
    vec3 turn{0};

    // Adds the move that takes `point` no further than `amount`.
    void add(const Pivot& pivot, vec3 point, vec3 amount) {
        const vec3 lever = point - pivot.position;
        const float leverSquared = glm::dot(lever, lever) + square(lowLever * pivot.length);
        const float bySpine = (1 - hipsFraction) * glm::dot(lever, lever) / leverSquared;
        hips += (1 - bySpine) * vec3(amount.x, std::min(amount.y, 0.0F), amount.z);
        turn += (1 - hipsFraction) * glm::cross(lever, amount) / leverSquared;
    }
};

// Whether a push on it moves the part itself before the trunk.
bool givesByItself(const ActorDef& def, int effector) {
    using enum Effector::Kind;
    if (effector < 0 || effector >= std::ssize(def.effectors))
        return false;
    const Effector::Kind kind = def.effectors[effector].kind;
    return kind == Hand || kind == Tip || kind == Head;
}

// The part of a blow that is left once the point's own speed away from it is taken off.
vec3 impulseOf(vec3 blow, float share, vec3 pointVelocity) {
    const vec3 along = directionOr(blow, vec3(0));
    return along * (share * std::max(0.0F, glm::dot(blow - pointVelocity, along)));
}

// Takes the blows, and returns where the pushes would hold the trunk.
TrunkMove feelTouches(const FeltTouches& touches, const Pivot& pivot, ActorTick& tick) {
    ContactState& state = tick.state.contact;
    TrunkMove held;
    TrunkMove struck;
    for (const Touch& touch : touches) {
        vec3 velocity = state.hips.velocity + glm::cross(state.turn.velocity, touch.point - pivot.position);
        velocity += glm::conjugate(tick.root.transform.rotation) * tick.root.velocity;
        const bool byPart = givesByItself(tick.def, touch.effector);
        if (byPart)
            velocity += tick.state.effectors[touch.effector].contact.give.velocity;
        const vec3 impulse = impulseOf(touch.blow, touch.share, velocity);
        const float toTrunk = byPart ? passedOn : 1;
        if (byPart)
            tick.state.effectors[touch.effector].contact.give.velocity += (1 - toTrunk) * impulse;
        held.add(pivot, touch.point, toTrunk * touch.push);
        struck.add(pivot, touch.point, toTrunk * impulse);
        tick.startled = tick.startled || glm::length(impulse) > startlingSpeed;
    }
    state.hips.velocity += struck.hips;
    state.turn.velocity += struck.turn;
    return held;
}

vec3 pushOn(int effector, const FeltTouches& touches) {
    vec3 push(0);
    for (const Touch& touch : touches)
        if (touch.effector == effector)
            push += touch.push;
    return (1 - passedOn) * push;
}

// Keeps a spring within a bound by taking energy from it, where a clamp on its position would show as a stop.
void advanceWithin(float bound, float angularFrequency, const SpringStep& step, vec3 goal, Spring<vec3>& spring) {
    constexpr float speedAtBound = 2; // Times bound and frequency; damping takes about half of a swing.
    spring.velocity = clampLength(spring.velocity, speedAtBound * bound * angularFrequency);
    spring.advance(step, softLimitLength(goal, bound));
}

bool isStill(const Spring<vec3>& spring) {
    return spring.position == vec3(0) && spring.velocity == vec3(0);
}

// Turns the joints, each by an equal angle, so that `end` moves by about `offset`.
void bendJoints(std::span<const int> joints, vec3 end, vec3 offset, ActorTick& tick) {
    vec3 lever(0);
    for (const int joint : joints)
        lever += end - tick.pose.position(joint);
    const quat rotation = fromRotationVector(glm::cross(lever, offset) / (glm::dot(lever, lever) + 1e-9F));
    for (const int joint : joints)
        turnLocal(tick.def.skeleton, tick.pose, joint, rotation);
    refresh(tick.def.skeleton, tick.pose, joints.front());
}

void bendArm(const LimbPart& arm, vec3 offset, ActorTick& tick) {
    if (tick.stance.effectors[arm.effector].hand.pin) // The pin was moved instead.
        return;
    bendJoints(std::array{arm.limb.upper, arm.limb.lower}, arm.limb.endIn(tick.pose), offset, tick);
    carryEnd(tick.def.skeleton, arm.limb, tick.pose);
}

void bendNeck(const TrunkPart& trunk, vec3 offset, ActorTick& tick) {
    constexpr float crownBeyondHead = 0.3F; // Trunk lengths.
    const int neck = tick.def.skeleton.joints[trunk.head].parent;
    const std::array joints{neck, trunk.head};
    const vec3 crown = tick.pose.position(trunk.head) + trunk.chest.up(tick.pose) * (crownBeyondHead * trunk.length);
    bendJoints(std::span(joints).subspan(neck == trunk.chest.joint ? 1 : 0), crown, offset, tick);
}

} // namespace

void giveWay(ActorTick& tick) {
    const ActorDef& def = tick.def;
    const ContactParams& params = tick.params.contact;
    ContactState& state = tick.state.contact;
    tick.startled = std::exchange(state.knocked, false);
    const Pivot pivot = pivotOf(def);
    const FeltTouches touches(tick);
    const TrunkMove held = feelTouches(touches, pivot, tick);

    const bool pushed = held.hips != vec3(0);
    state.sustained = std::clamp(state.sustained + tickSeconds / (pushed ? sustainTime : -releaseTime), 0.0F, 1.0F);
    const float damping = params.dampingRatio + sustainedDamping * params.frequency * square(state.sustained);
    const float frequency = 2 * pi * params.frequency;
    if (held.hips != vec3(0) || held.turn != vec3(0) || !isStill(state.hips) || !isStill(state.turn)) {
        const SpringStep step = springStep(frequency, damping, tickSeconds);
        advanceWithin(maxHipsGive * pivot.length, frequency, step, held.hips, state.hips);
        advanceWithin(maxTrunkTurn, frequency, step, held.turn, state.turn);
        tick.shove.hips += tick.stance.posture.hipFreedom * state.hips.position;
        tick.shove.bend += across(state.turn.position, upAxis);
        tick.shove.twist += twistGain * state.turn.position.y;
    }
    for (int index = 0; index < std::ssize(def.effectors); ++index) {
        EffectorState& effector = tick.state.effectors[index];
        const vec3 push = givesByItself(def, index) ? pushOn(index, touches) : vec3(0);
        if (push == vec3(0) && isStill(effector.contact.give))
            continue;
        const Effector& part = def.effectors[index];
        advanceWithin((part.kind == Effector::Kind::Head ? maxHeadGive : maxPartGive) * part.range,
                      lightPace * frequency, springStep(lightPace * frequency, damping, tickSeconds), push,
                      effector.contact.give);
        effector.goal.position += effector.contact.give.position;
    }
}

void bendFreeParts(ActorTick& tick) {
    const ActorDef& def = tick.def;
    for (size_t index = 0; index < def.effectors.size(); ++index) {
        const EffectorState& state = tick.state.effectors[index];
        const vec3 offset = state.contact.give.position * (1 - state.goal.weight);
        if (offset == vec3(0))
            continue;
        if (const Effector& effector = def.effectors[index]; effector.kind == Effector::Kind::Hand) {
            bendArm(def.limbs[effector.part], offset, tick);
        } else if (effector.kind == Effector::Kind::Tip) {
            const NeckRig& rig = def.chains[effector.part].rig;
            bendJoints(std::span(rig.joints).first(rig.bones()), rig.bitePoint(tick.pose), offset, tick);
        } else {
            bendNeck(*def.trunk(), offset, tick);
        }
    }
}

void knock(const ActorDef& def, int effector, vec3 velocity, ActorState& state) {
    if (effector < 0 || effector >= std::ssize(def.effectors) || !isUsable(velocity))
        return;
    state.contact.knocked = true;
    EffectorState& knocked = state.effectors[effector];
    if (def.chainOf(effector) != nullptr && (knocked.goal.weight > 0 || state.striker.effector == effector)) {
        state.chains[def.effectors[effector].part].flinch.velocity = velocity;
    } else if (givesByItself(def, effector)) {
        knocked.contact.give.velocity = velocity;
    } else {
        TrunkMove move;
        move.add(pivotOf(def), knocked.position, velocity);
        state.contact.hips.velocity = move.hips;
        state.contact.turn.velocity = move.turn;
    }
}

} // namespace sinew
