#include "motion/neck/smooth/swept_contacts.h"

#include "motion/core/finite.h"
#include "motion/neck/smooth/working_contacts.h"
#include "motion/neck/swing_limit.h"

namespace sinew {
namespace {

constexpr int maxPushes = 4;
constexpr float pushTurnRate = 10;    // Radians a second: the fastest that being pushed out turns a bone.
constexpr float pushLeverage = 8;     // Radians that it may turn one for each chain length of overlap.
constexpr float minPushYield = 0.05F; // Metres of overlap that a push must remove for each that it moves a joint.
constexpr float pushedGap = 0.05F;    // Of `contactOffset`. A push goes no further, and the next moves do the rest.
constexpr float pushMargin = 0.02F;   // Chain lengths.
constexpr float yieldingDrag = 100;   // So that the neck beyond a contact is moved aside, and is not swung round.

// A push moves no joint faster than this many chain lengths a second, plus a multiple of the obstacle's own speed.
constexpr float pushSpeed = 0.5F;
constexpr float pushReach = 6;

vec3 velocityOfObstacle(const NeckProblem& problem, size_t index) {
    return index < problem.obstacleVelocities.size() ? finiteOr(problem.obstacleVelocities[index], vec3(0)) : vec3(0);
}

Capsule obstacleBefore(const NeckProblem& problem, size_t index, float seconds) {
    const Capsule& now = problem.obstacles[index];
    const vec3 since = velocityOfObstacle(problem, index) * seconds;
    return {now.from - since, now.to - since, now.radius};
}

// One step that heeds the contacts and the limits alone, and turns no bone by more than `maxTurn` radians.
float yieldTo(const NearContacts& contacts, const NeckProblem& problem, float maxTurn, ChainPose& pose) {
    NeckProblem unstretching = problem;
    unstretching.maxStretch = pose.stretch;
    // A target that is out of reach, and has next to no force, leaves the tip free. Any tension holds the stretch.
    const NeckGoal nowhere{problem.chain.base + 3 * problem.chain.length * upAxis};
    const StepSettings settings{
        .strongestPull = 1e-6F, .stretchPull = -1, .largestTurn = maxTurn, .ease = &pose.swings, .drag = yieldingDrag};
    vec3 tipForce(0);
    return stepTowardGoal(unstretching, nowhere, settings, contacts, tipForce, pose).largestTurn;
}

// It gives up where pushing does no good, so a neck that is wedged, or is too stiff to get out, does not thrash.
void pushOutOf(const auto& findContacts, const NeckProblem& problem, float turnLeft, ChainPose& pose) {
    const Chain& chain = problem.chain;
    NearContacts contacts = findContacts();
    for (int push = 0; push < maxPushes && turnLeft > 0 && contacts.depth() > 0; ++push) {
        const float depth = contacts.depth();
        for (Contact& contact : std::span(contacts.list).first(contacts.count))
            contact.gap += (1 - pushedGap) * contactOffset * chain.length;
        const ChainPose before = pose;
        turnLeft -= yieldTo(contacts, problem, std::min(turnLeft, pushLeverage * depth / chain.length), pose);
        contacts = findContacts();
        if (contacts.depth() > std::max(0.0F, depth - minPushYield * largestDistance(chain, before, pose))) {
            pose = before;
            return;
        }
    }
}

} // namespace

SweptContacts::SweptContacts(const NeckProblem& neck, const ChainPose& from, float margin, TickPart taken)
    : problem(neck), start(from), part(taken), clearance(margin), horizon(margin) {
    NearContacts found;
    const auto keepFound = [&](vec3 move, float radius) {
        for (const Contact& contact : std::span<const Contact>(found)) {
            const float closing = glm::dot(move, contact.normal);
            if (const int place = planes.add(contact); place >= 0)
                owners[place] = {move, contact.firstBone > 0 ? problem.radii[contact.firstBone - 1] : radius};
            approach = std::max(approach, std::abs(closing));
            clearance = std::min(clearance, contact.gap - closing);
        }
        found.count = 0;
    };
    for (size_t index = 0; index < problem.obstacles.size(); ++index) {
        const vec3 move = velocityOfObstacle(problem, index) * part.length;
        findContactsWith(obstacleBefore(problem, index, part.left + part.length), problem, start,
                         margin + glm::length(move), found);
        keepFound(move, problem.obstacles[index].radius);
    }
    findSelfContacts(problem, start, margin, found);
    keepFound(vec3(0), 0);
    if (planes.count == NearContacts::capacity)
        horizon = std::clamp(std::ranges::max(planes.list, {}, &Contact::gap).gap, 0.0F, margin);
}

NearContacts SweptContacts::at(const ChainPose& pose, float cushion) const {
    const float offset = contactOffset * problem.chain.length;
    NearContacts contacts;
    contacts.count = planes.count;
    for (int index = 0; index < planes.count; ++index) {
        const Contact& plane = planes.list[index];
        Contact& contact = contacts.list[index] = plane;
        const int bone = plane.lastBone;
        const float along = glm::dot(plane.point - start.joints[bone], start.directions[bone]);
        contact.point = pose.joints[bone] + pose.directions[bone] * along;
        vec3 origin = plane.point;
        if (const int first = plane.firstBone; first > 0) { // The plane goes with the part of the neck that it is on.
            const quat turn = pose.turns[first - 1] * glm::conjugate(start.turns[first - 1]);
            origin = pose.joints[first] + turn * (plane.point - start.joints[first]);
            contact.normal = turn * plane.normal;
        }
        contact.gap +=
            glm::dot(contact.point - origin - owners[index].move, contact.normal) - cushion * (plane.gap - offset);
    }
    return contacts;
}

void SweptContacts::brake(const NeckProblem& limited, float cushion, ChainPose& pose) const {
    NearContacts contacts = at(pose, cushion);
    for (int index = 0; index < planes.count; ++index) // Braking only stops a gap from closing. It opens none.
        contacts.list[index].gap +=
            (1 - cushion) * std::max(0.0F, contactOffset * problem.chain.length - planes.list[index].gap);
    yieldTo(contacts, limited, 1, pose);
    for (int bone = 0; bone < problem.chain.count; ++bone) // In case the step was cut short.
        pose.swings[bone] = clampToLimit(pose.swings[bone], problem.limits[bone]);
    bend(problem.chain, pose);
}

float SweptContacts::safeFraction(const ChainPose& pose) const {
    constexpr float safeShare = 0.9F;
    float fraction = 1;
    for (int index = 0; index < planes.count; ++index) {
        const Contact& plane = planes.list[index];
        const float room =
            safeShare * (std::max(plane.gap, 0.0F) + problem.radii[plane.lastBone] + owners[index].radius);
        // The next bone has no plane of its own, if its nearest point is the joint between them.
        for (int joint = plane.lastBone; joint <= std::min(plane.lastBone + 2, problem.chain.count); ++joint) {
            const vec3 move = pose.joints[joint] - start.joints[joint];
            const float moved = std::min(glm::length(move), glm::distance(move, owners[index].move));
            fraction = moved * fraction > room ? room / moved : fraction;
        }
    }
    return fraction;
}

void SweptContacts::keepClear(ChainPose& pose) const {
    const Chain& chain = problem.chain;
    const float moved = keepWithin(chain, start, horizon + problem.radii[chain.count - 1], pose);
    if (moved <= clearance)
        return;
    keepWithin(chain, start, moved * safeFraction(pose), pose);
    const auto present = [&] {
        const float margin = pushMargin * problem.chain.length;
        NearContacts contacts;
        for (size_t index = 0; index < problem.obstacles.size(); ++index)
            findContactsWith(obstacleBefore(problem, index, part.left), problem, pose, margin, contacts);
        findSelfContacts(problem, pose, margin, contacts);
        return contacts;
    };
    const float maxTurn = pushTurnRate * part.length + pushLeverage * approach / chain.length;
    const ChainPose unpushed = pose;
    pushOutOf([&] { return at(pose, 0); }, problem, maxTurn, pose);
    pushOutOf(present, problem, maxTurn, pose);
    keepWithin(chain, unpushed, pushSpeed * chain.length * part.length + moved / 2 + pushReach * approach, pose);
}

} // namespace sinew
