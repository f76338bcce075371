#include "motion/contact/slide.h"

#include <cassert>

namespace sinew {
namespace {

constexpr int slideIterations = 8;
constexpr int projectionSweeps = 12;
constexpr float touchingGap = 1e-3F; // Metres.
constexpr float blendingGap = 0.025F;
constexpr float negligibleMove = 2e-6F;

// A move d of the probe is safe while dot(d, normal) >= -room.
struct Plane {
    int barrier;
    Approach where;
    float room;
    float load; // Metres of the wanted move that it holds back.
};

struct Planes {
    std::array<Plane, maxProbeCapsules * maxBarriers> all;
    size_t count = 0;

    Plane* begin() { return all.data(); }
    Plane* end() { return all.data() + count; }
};

Capsule shifted(const Capsule& capsule, vec3 by) {
    return {capsule.from + by, capsule.to + by, capsule.radius};
}

void findPlanes(std::span<const Capsule> probe, vec3 position, std::span<const Barrier> barriers, Planes& planes) {
    planes.count = 0;
    for (int barrier = 0; barrier < std::ssize(barriers); ++barrier)
        for (const Capsule& capsule : probe) {
            const Approach where = approach(shifted(capsule, position), barriers[barrier].shape);
            planes.all[planes.count++] = {barrier, where, where.gap, 0};
        }
}

// The nearest move to `wanted` that the touching planes allow, by projected Gauss-Seidel on their loads.
vec3 allowedMove(vec3 wanted, Planes& planes) {
    vec3 move = wanted;
    for (int sweep = 0; sweep < projectionSweeps; ++sweep) {
        const vec3 before = move;
        for (Plane& plane : planes) {
            if (plane.room > touchingGap)
                continue;
            const vec3 normal = plane.where.normal;
            const float change = std::max(-plane.load, -plane.room - glm::dot(move, normal));
            plane.load += change;
            move += normal * change;
        }
        if (move == before)
            break;
    }
    return move;
}

// The fraction of a move that crosses none of the other planes.
float freeFraction(vec3 move, Planes& planes) {
    float fraction = 1;
    for (const Plane& plane : planes)
        if (const float closing = -glm::dot(move, plane.where.normal);
            plane.room > touchingGap && closing * fraction > plane.room)
            fraction = plane.room / closing;
    return fraction;
}

// One iteration's move. Friction is that of the plane that bears the most.
vec3 nextMove(vec3 wanted, std::span<const Barrier> barriers, Planes& planes) {
    vec3 move = allowedMove(wanted, planes);
    if (const Plane& most = *std::ranges::max_element(planes, {}, &Plane::load); most.load > 0) {
        const float grip = barriers[most.barrier].friction * glm::distance(wanted, move);
        for (Plane& plane : planes)
            plane.load = 0;
        const vec3 least = allowedMove(-most.where.normal * std::max(most.room, 0.0F), planes);
        move -= clampLength(move - least, grip);
    }
    return move * freeFraction(move, planes);
}

// Of a probe's capsules to one barrier. Those that are nearly as near as the nearest count too, or the result would
// jump.
Approach meanApproach(std::span<const Plane> planes) {
    const auto gapOf = [](const Plane& plane) { return plane.where.gap; };
    Approach mean{gapOf(std::ranges::min(planes, {}, gapOf)), vec3(0), vec3(0)};
    float total = 0;
    for (const Plane& plane : planes) {
        const float weight = std::max(0.0F, 1 - (plane.where.gap - mean.gap) / blendingGap);
        mean.normal += weight * plane.where.normal;
        mean.point += weight * plane.where.point;
        total += weight;
    }
    return {mean.gap, directionOr(mean.normal, upAxis), mean.point / total};
}

} // namespace

Slide slide(std::span<const Capsule> probe, vec3 from, vec3 goal, std::span<const Barrier> barriers, float tolerated,
            float maxEscape) {
    assert(probe.size() <= maxProbeCapsules && barriers.size() <= maxBarriers);
    if (probe.empty() || barriers.empty())
        return {goal};
    Planes planes;
    findPlanes(probe, from, barriers, planes);
    std::array<float, maxBarriers> slack; // Added to each barrier's gap.
    slack.fill(INFINITY);
    for (const Plane& plane : planes)
        slack[plane.barrier] = std::min(slack[plane.barrier], plane.room);
    for (size_t index = 0; index < barriers.size(); ++index) {
        const float gap = slack[index];
        const float excused = std::max(std::clamp(-gap, 0.0F, tolerated), -gap - maxEscape);
        slack[index] = excused - (barriers[index].moves ? (gap + excused) / 2 : 0);
    }

    Slide result{from};
    for (int iteration = 0; iteration < slideIterations; ++iteration) {
        for (Plane& plane : planes)
            plane.room += slack[plane.barrier];
        const vec3 wanted = goal - result.position;
        const vec3 move = nextMove(wanted, barriers, planes);
        if (move == wanted) {
            result.position = goal;
            for (const Plane& plane : planes)
                result.overlap = std::max(result.overlap, -plane.where.gap - glm::dot(move, plane.where.normal));
            return result;
        }
        if (glm::length(move) < negligibleMove)
            break;
        result.position += move;
        findPlanes(probe, result.position, barriers, planes);
    }
    result.held = true;
    for (size_t barrier = 0; barrier < barriers.size(); ++barrier) {
        result.nearest[barrier] = meanApproach({planes.begin() + barrier * probe.size(), probe.size()});
        result.overlap = std::max(result.overlap, -result.nearest[barrier].gap);
    }
    return result;
}

} // namespace sinew
