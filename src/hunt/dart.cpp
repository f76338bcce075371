#include "hunt/hunt.h"

// A fish that sees a strike coming waits out its reaction time, and then darts across the head's path. If the head
// still comes for it, it jinks again after as long.
namespace sinew {
namespace {

constexpr float alarmDistance = 1.2F;  // Metres from where a head is lunging, within which a fish feels threatened.
constexpr float reactionSpread = 0.6F; // Each reaction is up to this fraction of `prey.reaction_time` off it.
constexpr float dartTime = 0.5F;       // Seconds.
constexpr float dartAcceleration = 70; // Metres a second squared.
constexpr float dartTurnBlend = 0.3F;  // Fraction of the way to the dart's direction that the body turns in a tick.
constexpr float dartScatter = 0.7F;    // The weight of chance in that direction, where the fish's heading has 1.
constexpr float verticalDart = 0.5F;   // Fraction of the horizontal scatter.

bool seesComing(const PreyState& fish, const Threat& threat, float fieldOfView) {
    return threat.aim && glm::distance(*threat.aim, fish.position) < alarmDistance &&
           angleBetween(fish.rotation * forwardAxis, threat.position - fish.position) < glm::radians(fieldOfView) / 2;
}

} // namespace

std::optional<Threat> HuntTick::threatOf(int actor) const {
    const ChainPart* neck = neckOf(actor);
    if (neck == nullptr)
        return std::nullopt;
    const ActorState& hunter = world.actors[actor].state;
    const Transform& root = world.frame.actors[actor].root;
    if (!isLunging(hunter.striker.strike.phase))
        return Threat{root.point(hunter.effectors[neck->effector].position)};
    return Threat{root.point(hunter.effectors[hunter.striker.effector].position), root.point(hunter.striker.aim)};
}

void HuntTick::watchForStrikes(PreyState& fish) {
    const PreyParams& prey = params.prey;
    const auto seen = std::ranges::find_if(state.hunters, [&](const HunterState& hunter) {
        return hunter.threat && seesComing(fish, *hunter.threat, prey.fieldOfView);
    });
    if (seen == state.hunters.end() || prey.dartSpeed == 0 || prey.fleeDistance == 0) {
        fish.alarm = 0;
        return;
    }
    if (fish.alarm == 0)
        fish.alarm = state.random.uniform(-reactionSpread, reactionSpread);
    fish.alarm += tickSeconds / prey.reactionTime;
    if (fish.alarm < 1)
        return;
    const vec3 scatter = dartScatter * state.random.direction() * vec3(1, verticalDart, 1);
    fish.dart = directionAcross((fish.dartLeft > 0 ? -fish.dart : fish.rotation * forwardAxis) + scatter,
                                directionOr(fish.position - seen->threat->position, forwardAxis));
    fish.dartLeft = dartTime;
    fish.alarm = 0;
}

// A burst, and then a glide that slows to the cruising speed.
void HuntTick::dartAside(PreyState& fish) const {
    const float speed = glm::mix(params.prey.speed, params.prey.dartSpeed, ease(fish.dartLeft / dartTime));
    fish.velocity += clampLength(fish.dart * speed - fish.velocity, dartAcceleration * tickSeconds);
    fish.rotation = blendRotations(fish.rotation, lookRotation(fish.dart, upAxis), dartTurnBlend);
    fish.dartLeft = std::max(0.0F, fish.dartLeft - tickSeconds);
}

} // namespace sinew
