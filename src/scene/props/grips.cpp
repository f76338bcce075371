#include "scene/props/grips.h"

#include "scene/props/seat.h"

#include <utility>

namespace sinew {
namespace {

// Seconds.
constexpr float minReachTime = 0.25F;
constexpr float reachTimePerArm = 0.35F; // More, for each arm length that the hand has to go.
constexpr float maxReachTime = 1;
constexpr float openAfterRelease = 0.3F;
constexpr float slackTime = 0.25F;
constexpr float coastTime = 0.08F;

constexpr float tossSpeed = 1; // Metres a second off an upturned palm, so that a prop does not fall through the hand.
constexpr float maxGripError = 0.4F; // A hand that is more arm lengths than this from its seat loses the prop.

Transform seatInWorld(const Grip& grip, const World& world) {
    return composed(world.handling.props[grip.prop].body.place, grip.seat);
}

// The pull that drew the hand to its seat fades out from where it is now.
void leaveSeat(const Scene& scene, Grip& grip, const World& world) {
    const RigidBody& body = world.handling.props[grip.prop].body;
    const vec3 centre = body.place.point(scene.handling.props[grip.prop].shape.centre);
    grip.left = seatInWorld(grip, world);
    grip.leftVelocity = body.velocity + glm::cross(body.spin, grip.left.translation - centre);
    grip.leftWeight = ease(grip.progress);
    grip.leftFade = 1;
}

// Down on to what lies loose, toward a hand that holds the same handle, and otherwise inward with the thumb up.
vec3 palmDirection(const Scene& scene, int index, HandleChoice choice, vec3 point, const World& world) {
    const Hand& hand = scene.handling.hands[index];
    const Handle& handle = scene.handling.props[choice.prop].handles[choice.handle];
    const vec3 inward = world.frame.actors[hand.actor].root.rotation * (hand.palm.facing * leftAxis);
    const int other = handOnHandle(choice, world);
    if (other != noHand && handle.from == handle.to)
        return directionOr(palmPoint(scene, other, world) - point, inward);
    return handle.firstHolder == index || other != noHand ? inward : glm::normalize(0.3F * inward - upAxis);
}

// The middle for a hand that the scene puts there, the far end from a hand that is there already, else the nearest.
vec3 pointToHold(const Scene& scene, int index, HandleChoice choice, const World& world) {
    const Handle& handle = scene.handling.props[choice.prop].handles[choice.handle];
    const Transform& place = world.handling.props[choice.prop].body.place;
    if (const int other = handOnHandle(choice, world); other != noHand) {
        const vec3 taken = place.localPoint(palmPoint(scene, other, world));
        return glm::distance(handle.from, taken) > glm::distance(handle.to, taken) ? handle.from : handle.to;
    }
    return handle.firstHolder == index ? (handle.from + handle.to) / 2.0F
                                       : handle.nearest(place.localPoint(palmPoint(scene, index, world)));
}

// A hand that the scene puts on a handle keeps it however it must strain.
bool hasLostSeat(const Scene& scene, int index, const World& world) {
    const Hand& hand = scene.handling.hands[index];
    const Grip& grip = world.handling.grips[index];
    return world.handling.props[grip.prop].leader != index &&
           scene.handling.props[grip.prop].handles[grip.handle].firstHolder != index &&
           glm::distance(placeOf(hand.wrist, world).translation, seatInWorld(grip, world).translation) >
               maxGripError * hand.armLength;
}

// The other actor's hand that a reach will take its prop from; noHand if there is none.
int giverTo(const Scene& scene, int index, const World& world) {
    const Grip& grip = world.handling.grips[index];
    const bool isGiven = grip.relieves != noHand && world.handling.props[grip.prop].leader == grip.relieves &&
                         scene.handling.hands[grip.relieves].actor != scene.handling.hands[index].actor;
    return isGiven ? grip.relieves : noHand;
}

void stepGrip(const Scene& scene, int index, World& world) {
    Grip& grip = world.handling.grips[index];
    grip.openTime = std::max(0.0F, grip.openTime - tickSeconds);
    grip.leftFade = std::max(0.0F, grip.leftFade - tickSeconds / grip.duration);
    grip.leftVelocity *= grip.leftFade > 0 ? 1 - tickSeconds / coastTime : 0;
    grip.left.translation += grip.leftVelocity * tickSeconds;
    if (grip.prop == noLooseProp)
        return;
    if (!grip.holds) {
        world.handling.props[grip.prop].idleTime = 0;
        grip.progress += tickSeconds / grip.duration;
        if (const int giver = giverTo(scene, index, world); giver != noHand) {
            Grip& offer = world.handling.grips[giver];
            offer.leftWeight = std::max(offer.leftWeight, ease(grip.progress));
            offer.leftFade = 1;
        }
        if (grip.progress < 1 + gripDwell)
            return;
    }
    if (hasLostSeat(scene, index, world))
        return letGo(scene, index, world);
    if (std::exchange(grip.holds, true))
        return;
    grip.events |= 1 << static_cast<int>(EventKind::Grip);
    if (grip.relieves != noHand && world.handling.grips[grip.relieves].prop == grip.prop)
        letGo(scene, grip.relieves, world);
}

// The hand that the mouse drives, else the driven actor's lead, else any actor's lead, else the one that leads now.
int claimToLead(const Scene& scene, int index, int leader, Selection selected) {
    const Hand& hand = scene.handling.hands[index];
    const bool isDriven = hand.actor == selected.actor;
    const bool isLead = hand.effector == scene.actors[hand.actor].stances[selected.stance].lead;
    const int rank = isDriven && hand.effector == scene.drivenEffector(selected) ? 3 : isLead ? 1 + isDriven : 0;
    return 2 * rank + (index == leader);
}

void chooseLeader(const Scene& scene, int prop, World& world) {
    LoosePropState& state = world.handling.props[prop];
    state.slackFade = std::max(0.0F, state.slackFade - tickSeconds / slackTime);
    const auto claim = [&](int hand) { return claimToLead(scene, hand, state.leader, world.frame.selected); };
    int best = noHand;
    for (int hand = 0; hand < std::ssize(world.handling.grips); ++hand)
        if (const Grip& grip = world.handling.grips[hand];
            grip.prop == prop && grip.holds && (best == noHand || claim(hand) > claim(best)))
            best = hand;
    if (std::exchange(state.leader, best) == best || best == noHand)
        return;
    Grip& grip = world.handling.grips[best];
    leaveSeat(scene, grip, world);
    const Transform seated = composed(placeOf(scene.handling.hands[best].wrist, world), inverted(grip.seat));
    state.slack = composed(inverted(seated), state.body.place);
    state.slackFade = 1;
}

} // namespace

int handOnHandle(HandleChoice choice, const World& world) {
    const std::vector<Grip>& grips = world.handling.grips;
    const auto found = std::ranges::find_if(
        grips, [&](const Grip& grip) { return grip.prop == choice.prop && grip.handle == choice.handle; });
    return found == grips.end() ? noHand : static_cast<int>(found - grips.begin());
}

vec3 palmPoint(const Scene& scene, int hand, const World& world) {
    return placeOf(scene.handling.hands[hand].wrist, world).point(scene.handling.hands[hand].palm.knuckles);
}

vec3 handlePoint(const Scene& scene, HandleChoice choice, int hand, const World& world) {
    const Transform& place = world.handling.props[choice.prop].body.place;
    const Handle& handle = scene.handling.props[choice.prop].handles[choice.handle];
    return place.point(handle.nearest(place.localPoint(palmPoint(scene, hand, world))));
}

vec3 meetingPoint(const Scene& scene, HandleChoice choice, int taker, int giver, const World& world) {
    const Hand& giving = scene.handling.hands[giver];
    const Hand& taking = scene.handling.hands[taker];
    vec3 point = glm::mix(handlePoint(scene, choice, taker, world), palmPoint(scene, taker, world),
                          giving.armLength / (giving.armLength + taking.armLength));
    for (const Hand* hand : {&giving, &taking})
        point.y = std::min(point.y, world.frame.actors[hand->actor].root.point(hand->shoulder).y);
    return point;
}

void beginReach(const Scene& scene, int hand, HandleChoice choice, int relieved, World& world) {
    const Hand& reaching = scene.handling.hands[hand];
    const Transform& place = world.handling.props[choice.prop].body.place;
    const vec3 point = pointToHold(scene, hand, choice, world);
    const float distance = glm::distance(place.point(point), palmPoint(scene, hand, world)) / reaching.armLength;

    Grip& grip = world.handling.grips[hand];
    grip.seat =
        seatOn(scene.handling.props[choice.prop].handles[choice.handle], point, place, reaching,
               world.frame.actors[reaching.actor].root, palmDirection(scene, hand, choice, place.point(point), world));
    grip.prop = choice.prop;
    grip.handle = choice.handle;
    grip.progress = 0;
    grip.duration = std::min(maxReachTime, minReachTime + reachTimePerArm * distance);
    grip.relieves = relieved;
    if (const int giver = giverTo(scene, hand, world); giver != noHand) {
        Grip& offer = world.handling.grips[giver];
        offer.left = placeOf(scene.handling.hands[giver].wrist, world);
        offer.left.translation +=
            meetingPoint(scene, choice, hand, giver, world) - handlePoint(scene, choice, hand, world);
        offer.leftVelocity = vec3(0);
        offer.leftWeight *= ease(offer.leftFade);
    }
}

void letGo(const Scene& scene, int hand, World& world) {
    Grip& grip = world.handling.grips[hand];
    LoosePropState& prop = world.handling.props[grip.prop];
    if (prop.leader == hand) {
        const Hand& own = scene.handling.hands[hand];
        const vec3 palm = placeOf(own.wrist, world).rotation * own.palm.normal();
        prop.body.velocity += palm * (tossSpeed * std::max(palm.y, 0.0F));
        prop.leader = noHand;
        prop.dropTime = tickSeconds;
    } else {
        leaveSeat(scene, grip, world);
    }
    if (std::exchange(grip.holds, false))
        grip.events |= 1 << static_cast<int>(EventKind::Release);
    prop.idleTime = 0;
    grip.prop = noLooseProp;
    grip.openTime = openAfterRelease;
}

void stepGrips(const Scene& scene, World& world) {
    for (int hand = 0; hand < std::ssize(world.handling.grips); ++hand)
        stepGrip(scene, hand, world);
    for (int prop = 0; prop < std::ssize(world.handling.props); ++prop)
        chooseLeader(scene, prop, world);
}

Transform propInHand(const LoosePropState& prop, const World& world) {
    const Transform seated = inverted(world.handling.grips[prop.leader].seat);
    return prop.slackFade > 0 ? composed(seated, blend({}, prop.slack, ease(prop.slackFade))) : seated;
}

} // namespace sinew
