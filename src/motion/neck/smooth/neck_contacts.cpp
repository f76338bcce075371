#include "motion/neck/smooth/neck_contacts.h"

namespace sinew {
namespace {

// The base may lie inside an obstacle, such as the creature's own body. So the clearance that is asked for starts from
// the base's own, and grows by this many metres for each metre along the neck until it is the neck's radius.
constexpr float escapeSlope = 0.3F;

constexpr float sameWayCosine = 0.51F; // Just over cos 60 degrees.
constexpr float neighbourRadii = 4;    // Parts that are within so many radii along the neck do not collide.

Four clampedToUnit(Four fraction) {
    return smaller(larger(fraction, fourOf(0)), fourOf(1));
}

} // namespace

// Four bones at a time, by the method of `nearestShare`.
template <int Capacity>
void findContactsWith(const Capsule& obstacle, const NeckProblem& problem, const ChainPose& pose, float margin,
                      ContactList<Capacity>& contacts) {
    const Chain& chain = problem.chain;
    const vec3 segment = obstacle.to - obstacle.from;
    const bool isSphere = segment == vec3(0);
    const Wide3 from = Wide3::of(obstacle.from);
    const Wide3 axis = Wide3::of(segment);
    const Wide3 perAxis = Wide3::of(segment / (glm::dot(segment, segment) + 1e-20F));
    const auto fromAxis = [&](const Wide3& offset) {
        return isSphere ? offset : offset - axis * clampedToUnit(offset.dot(perAxis));
    };
    const float baseClearance = obstacle.distance(chain.base) - escapeSlope * chain.distances[1];
    for (int first = 0; first < chain.padded; first += 4) {
        const Wide3 start = pose.joints.four(first) - from;
        const Four lengths = loadFour(&chain.lengths[first]);
        const Four within = loadFour(&problem.radii[first]) + (obstacle.radius + margin);
        const Wide3 startAway = fromAxis(start);
        const Four roughly = within + lengths * (1 + pose.stretch);
        if (!(largestOf(roughly * roughly - startAway.dot(startAway)) > 0))
            continue;

        const Wide3 bone = pose.joints.four(first + 1) - pose.joints.four(first);
        const auto shareOf = [](const Wide3& offset, const Wide3& line) {
            return clampedToUnit(-offset.dot(line) / (line.dot(line) + 1e-20F));
        };
        Four share = shareOf(start, isSphere ? bone : bone - axis * bone.dot(perAxis));
        if (!isSphere)
            share = shareOf(fromAxis(start + bone * share) - bone * share, bone);
        const Wide3 away = fromAxis(start + bone * share);
        const Four distance = squareRoot(away.dot(away));
        const Four along = loadFour(&chain.distances[first]) + lengths * share;
        const Four gap =
            distance - obstacle.radius - smaller(loadFour(&problem.radii[first]), baseClearance + escapeSlope * along);
        const Wide3 point = pose.joints.four(first) + bone * share;
        const Wide3 normal = away * (1.0F / (distance + 1e-20F));
        for (int lane = 0; lane < 4; ++lane)
            if (gap[lane] < margin && share[lane] > 0) // At 0 it is the end of the bone before, or the fixed base.
                contacts.add({0, first + lane, point.lane(lane), distance[lane] > 1e-9F ? normal.lane(lane) : upAxis,
                              gap[lane]});
    }
}

template <int Capacity>
void findObstacleContacts(const NeckProblem& problem, const ChainPose& pose, float margin,
                          ContactList<Capacity>& contacts) {
    for (const Capsule& obstacle : problem.obstacles)
        findContactsWith(obstacle, problem, pose, margin, contacts);
}

template <int Capacity>
void findSelfContacts(const NeckProblem& problem, const ChainPose& pose, float margin,
                      ContactList<Capacity>& contacts) {
    const Chain& chain = problem.chain;
    Four curl = fourOf(0);
    for (int first = 0; first < chain.padded; first += 4)
        curl += squareRoot(Wide2::load(&pose.swings[first]).squared());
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
        const float minSeparation = neighbourRadii * problem.radii[near] + chain.longestBone;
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

template void findContactsWith(const Capsule&, const NeckProblem&, const ChainPose&, float, NearContacts&);
template void findObstacleContacts(const NeckProblem&, const ChainPose&, float, NearContacts&);
template void findObstacleContacts(const NeckProblem&, const ChainPose&, float, Contacts&);
template void findSelfContacts(const NeckProblem&, const ChainPose&, float, NearContacts&);
template void findSelfContacts(const NeckProblem&, const ChainPose&, float, Contacts&);

float penetration(const NeckProblem& problem, const ChainPose& pose) {
    Contacts contacts;
    findObstacleContacts(problem, pose, 0, contacts);
    findSelfContacts(problem, pose, 0, contacts);
    return contacts.depth();
}

} // namespace sinew
