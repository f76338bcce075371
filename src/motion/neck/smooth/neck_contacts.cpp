#include "motion/neck/smooth/neck_contacts.h"

namespace sinew {
namespace {

// The base may lie inside an obstacle, such as the creature's own body. So the clearance that is asked for starts from
// the base's own, and grows by this many metres for each metre along the neck until it is the neck's radius.
constexpr float escapeSlope = 0.3F;

constexpr float maxSkippedBones = 99;  // More than a chain has. It keeps the conversion to int in range.
constexpr float sameWayCosine = 0.51F; // Just over cos 60 degrees.
constexpr float neighbourRadii = 4;    // Parts that are within so many radii along the neck do not collide.

} // namespace

void Contacts::add(const Contact& contact) {
    if (count < capacity)
        list[count++] = contact;
    else if (Contact& farthest = *std::ranges::max_element(list, {}, &Contact::gap); contact.gap < farthest.gap)
        farthest = contact;
}

float Contacts::depth() const {
    float deepest = 0;
    for (int index = 0; index < count; ++index)
        deepest = std::max(deepest, -list[index].gap);
    return deepest;
}

[[gnu::flatten]] void findObstacleContacts(const NeckProblem& problem, const ChainPose& pose, float margin,
                                           Contacts& contacts) {
    const Chain& chain = problem.chain;
    if (problem.obstacles.empty())
        return;
    const float longestBone = chain.longestBone * (1 + pose.stretch);
    const float thickest = *std::max_element(problem.radii.begin(), problem.radii.begin() + chain.count);
    for (const Capsule& obstacle : problem.obstacles) {
        const float atBase = obstacle.distance(chain.base);
        for (int bone = 0; bone < chain.count; ++bone) {
            const float clearance = obstacle.distance(pose.joints[bone]) - thickest - margin;
            if (clearance > longestBone) { // Skip the bones that cannot be near.
                bone += static_cast<int>(std::min(clearance / longestBone, maxSkippedBones)) - 1;
                continue;
            }
            const float fraction = nearestShare(pose.joints[bone], pose.joints[bone + 1], obstacle);
            if (fraction == 0) // That point is the end of the bone before, or is the fixed base.
                continue;
            const vec3 point = glm::mix(pose.joints[bone], pose.joints[bone + 1], fraction);
            const vec3 away = point - obstacle.nearest(point);
            const float along = glm::mix(chain.distances[bone], chain.distances[bone + 1], fraction);
            const float needed = std::min(problem.radii[bone], atBase + escapeSlope * (along - chain.distances[1]));
            if (const float gap = glm::length(away) - obstacle.radius - needed; gap < margin)
                contacts.add({0, bone, point, directionOr(away, upAxis), gap});
        }
    }
}

void findSelfContacts(const NeckProblem& problem, const ChainPose& pose, float margin, Contacts& contacts) {
    const Chain& chain = problem.chain;
    Four curl = fourOf(0);
    for (int first = 0; first < chain.padded; first += 4) {
        const Four squared = Wide2::load(&pose.swings[first]).squared();
        curl += Four{std::sqrt(squared[0]), std::sqrt(squared[1]), std::sqrt(squared[2]), std::sqrt(squared[3])};
    }
    if (!mayTouchItself(chain, sumOf(curl)))
        return;
    // It also cannot touch itself while every bone points within 60 degrees of one direction.
    const Wide3 ahead = Wide3::of(directionOr(pose.joints[chain.count] - chain.base, forwardAxis));
    Four deviation = fourOf(0);
    for (int first = 0; first < chain.padded; first += 4)
        deviation = larger(deviation,
                           (sameWayCosine - pose.directions.four(first).dot(ahead)) * loadFour(&chain.lengths[first]));
    if (largestOf(deviation) == 0)
        return;
    const float longestBone = chain.longestBone * (1 + pose.stretch);
    for (int near = 0; near < chain.count; ++near) {
        const float minSeparation = neighbourRadii * (problem.radii[near] + margin / 2) + chain.longestBone;
        const Capsule part{pose.joints[near], pose.joints[near + 1], problem.radii[near]};
        for (int far = chain.count - 1;
             far > near && chain.distances[far + 1] - chain.distances[near + 1] > minSeparation;) {
            const float roughGap = glm::distance(pose.joints[far + 1], part.to) - 2 * part.radius - 2 * longestBone;
            if (roughGap < margin) {
                const vec3 point = glm::mix(pose.joints[far], pose.joints[far + 1],
                                            nearestShare(pose.joints[far], pose.joints[far + 1], part));
                const vec3 away = point - part.nearest(point);
                const float gap = glm::length(away) - part.radius - problem.radii[far];
                // Only a neck that has doubled back brings two parts within half of their distance along it.
                if (gap < margin && glm::length(away) < (chain.distances[far] - chain.distances[near + 1]) / 2)
                    contacts.add({near + 1, far, point, directionOr(away, upAxis), gap});
            }
            // No bone within this many can be near either.
            far -= 1 + static_cast<int>(std::max(0.0F, roughGap - margin) / longestBone);
        }
    }
}

float penetration(const NeckProblem& problem, const ChainPose& pose) {
    Contacts contacts;
    findObstacleContacts(problem, pose, 0, contacts);
    findSelfContacts(problem, pose, 0, contacts);
    return contacts.depth();
}

} // namespace sinew
