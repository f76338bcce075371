#include "motion/neck/smooth/neck_guess.h"

#include "motion/neck/swing_limit.h"

namespace sinew {
namespace {

constexpr float shortestBend = 0.02F; // Shares of the chain's length.
constexpr float longestTautBend = 0.12F;

// Two shapes, each as the direction of the chain at the share u of its length. Aiming is the least bending that turns
// the chord. Bowing leaves the chord alone: it is a quartic through the buckled column with a clamped foot and a
// pinned head.
Wide2 aimingAndBowing(Four u) {
    return {u * (3.0F - 1.5F * u), u * (-3.6F + u * (4.2F + u * (6.4F - 6.0F * u)))};
}

// To fourth order, a chain whose direction has variance v spans (1 - v/4)^2 of its length.
float varianceFor(float span) {
    return 4 * (1 - std::sqrt(std::min(span, 1.0F)));
}

struct Bearing {
    vec3 chord; // Unit.
    vec3 axis;  // About which the chord turns to the target.
    float angle;
    float span; // The target's distance, in chain lengths.
};

void guessSlack(const Chain& chain, const Bearing& aim, vec2 bowSide, PerBone<vec2>& swings) {
    const float perLength = 1 / chain.length;
    std::array<Wide2, maxChainBones / 4> changes; // Of each shape, at each joint.
    Wide2 sums{};
    Wide3 productSums{};
    vec2 last(0);
    for (int first = 0; first < chain.padded; first += 4) {
        const Four share = loadFour(&chain.lengths[first]) * perLength;
        const Wide2 shape = aimingAndBowing(loadFour(&chain.distances[first]) * perLength + share * 0.5F);
        changes[first / 4] = shape - Wide2{Four{last.x, shape.x[0], shape.x[1], shape.x[2]},
                                           Four{last.y, shape.y[0], shape.y[1], shape.y[2]}};
        last = shape.lane(3);
        sums = sums + shape * share;
        productSums = productSums + Wide3{shape.x * shape.x, shape.x * shape.y, shape.y * shape.y} * share;
    }
    // Few bones sample the shapes coarsely, so they are made exact: aiming has mean 1, and bowing mean 0.
    const vec3 products = productSums.sum();
    const float aimScale = 1 / sumOf(sums.x);
    const float leak = sumOf(sums.y) * aimScale;
    const float aimVariance = products.x * square(aimScale) - 1;
    const float covariance = (products.y - leak * products.x) * aimScale;
    const float bowVariance = products.z - 2 * leak * products.y + leak * leak * products.x + 1e-6F;

    const float missing =
        varianceFor(aim.span) - varianceFor(glm::length(chain.chord) * perLength) - square(aim.angle) * aimVariance;
    const float helped = aim.angle * covariance * bowSide.x;
    const float bow = (std::sqrt(std::max(0.0F, helped * helped + missing * bowVariance)) - helped) / bowVariance;
    const vec3 bowAxis = (aim.axis * bowSide.x + glm::cross(aim.chord, aim.axis) * bowSide.y) * bow;
    const Wide3 byAiming = Wide3::of(aim.axis * (aim.angle * aimScale) - bowAxis * leak);
    for (int first = 0; first < chain.padded; first += 4) {
        const Wide3 turn = byAiming * changes[first / 4].x + Wide3::of(bowAxis) * changes[first / 4].y;
        Wide2{turn.dot(chain.pitchAxes.four(first)), turn.dot(chain.yawAxes.four(first))}.store(&swings[first]);
    }
}

// Pulled taut, a rod makes its turn near the base: the angle still to go decays over the share `bendLength` of it.
void guessTaut(const NeckProblem& problem, const Bearing& aim, float bendLength, PerBone<vec2>& swings) {
    const Chain& chain = problem.chain;
    float left = aim.angle;
    for (int pass = 0; pass < 2; ++pass) { // The second turns further, by the lag of the first.
        float lag = 0;
        const float whole = left;
        for (int bone = 0; bone < chain.count; ++bone) {
            const float share = chain.lengths[bone] / chain.length;
            const vec2 way(glm::dot(aim.axis, chain.pitchAxes[bone]), glm::dot(aim.axis, chain.yawAxes[bone]));
            const float most = std::min(problem.limits[bone].x, problem.limits[bone].y);
            const float turn = std::min(left * (share / (0.6F * bendLength + share)), most);
            swings[bone] = way * turn;
            left -= turn;
            lag += left * share * (1 - left * left / 6);
        }
        left = whole + lag;
    }
}

// What a joint cannot take passes to the next.
void keepWithinLimits(const NeckProblem& problem, PerBone<vec2>& swings) {
    Four mostUse = fourOf(0);
    for (int first = 0; first < problem.chain.padded; first += 4)
        mostUse = larger(mostUse, problem.limitUse(first, Wide2::load(&swings[first])));
    vec2 excess(0);
    for (int bone = 0; largestOf(mostUse) > 1.0001F && bone < problem.chain.count; ++bone) {
        const vec2 wanted = swings[bone] + excess;
        swings[bone] = withinLimit(wanted, problem.limits[bone]);
        excess = wanted - swings[bone];
    }
}

} // namespace

vec3 guessSwings(const NeckProblem& problem, vec3 target, vec2 bowSide, PerBone<vec2>& swings) {
    const Chain& chain = problem.chain;
    const vec3 chord = directionOr(chain.chord, forwardAxis);
    const vec3 toTarget = (target - chain.base) / chain.length;
    // Dead ahead, the neck arches like a swan's, the same way every time.
    const vec3 axis = directionOr(glm::cross(chord, toTarget) - 1e-5F * chain.pitchAxes[0], upAxis);
    const Bearing aim{chord, axis, angleBetween(chord, toTarget), glm::length(toTarget)};

    // A turn that decays over a share b of the rod costs angle^2 b / 4 of its span, and takes a force of 1 / b^2.
    const float bendLength = std::max(4 * (1 - aim.span) / (square(aim.angle) + 1e-6F), shortestBend);
    const bool taut = bendLength < longestTautBend && bowSide.x == 1;
    if (taut)
        guessTaut(problem, aim, bendLength, swings);
    else
        guessSlack(chain, aim, bowSide, swings);
    keepWithinLimits(problem, swings);
    return taut ? toTarget / (aim.span * square(bendLength)) : vec3(0);
}

} // namespace sinew
