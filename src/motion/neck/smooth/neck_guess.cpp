#include "motion/neck/smooth/neck_guess.h"

#include "motion/neck/swing_limit.h"

// Describe the chain by the angle a(u) by which it has turned at the fraction u of its length. For small angles, the
// chord from base to tip turns by the mean of a, and shortens by half the variance of a. A target therefore fixes that
// mean and that variance, and the guess is a shape of low energy that has both.
namespace sinew {
namespace {

// The length over which a taut neck makes its turn, in chain lengths. The minimum bounds the estimate of the force, and
// above the maximum the neck counts as slack.
constexpr float minBendLength = 0.02F;
constexpr float maxTautBendLength = 0.12F;

// The taut guess decays over this fraction of the bend length. It is tuned, not derived.
constexpr float tautDecayScale = 0.6F;

constexpr float archBias = 1e-5F; // Chain lengths. It picks the plane of the turn for a target that is dead ahead.

// The two shapes of a(u) that a slack guess mixes. Aiming (x) has mean 1: it is a cantilever with a load on its tip,
// the least bending that turns the chord. Bowing (y) has mean 0, so it only shortens the chord: it is a quartic close
// to the first buckling mode of a column that is clamped at its foot and pinned at its head.
Wide2 aimingAndBowing(Four u) {
    return {u * (3.0F - 1.5F * u), u * (-3.6F + u * (4.2F + u * (6.4F - 6.0F * u)))};
}

// A chain whose angle has the variance v spans about (1 - v/4)^2 of its length. For a sine wave, that is right to
// fourth order in the angle.
float varianceFor(float span) {
    return 4 * (1 - std::sqrt(std::min(span, 1.0F)));
}

// Where the target lies, seen from the base.
struct Bearing {
    vec3 chord;  // The unit direction of the tip in the base pose.
    vec3 axis;   // The unit axis about which the chord turns to the target.
    float angle; // Of that turn, in radians.
    float span;  // The target's distance, in chain lengths.
};

// a(u) = angle * aiming(u) + bow * bowing(u). Its variance is quadratic in `bow`, which is solved for.
void guessSlack(const Chain& chain, const Bearing& aim, vec2 bowSide, PerBone<vec2>& swings) {
    const float perLength = 1 / chain.length;
    std::array<Wide2, maxChainBones / 4> changes; // Of each shape, at each joint.
    Wide2 sums{};
    Wide3 productSums{};
    vec2 last(0);
    for (int first = 0; first < chain.padded; first += 4) {
        const Four fraction = loadFour(&chain.lengths[first]) * perLength;
        const Wide2 shape = aimingAndBowing(loadFour(&chain.distances[first]) * perLength + fraction * 0.5F);
        changes[first / 4] = shape - Wide2{Four{last.x, shape.x[0], shape.x[1], shape.x[2]},
                                           Four{last.y, shape.y[0], shape.y[1], shape.y[2]}};
        last = shape.lane(3);
        sums = sums + shape * fraction;
        productSums = productSums + Wide3{shape.x * shape.x, shape.x * shape.y, shape.y * shape.y} * fraction;
    }
    // Few bones sample the shapes coarsely, so they are made exact: aiming has mean 1, and bowing mean 0.
    const vec3 products = productSums.sum();
    const float aimScale = 1 / sumOf(sums.x);
    const float bowMean = sumOf(sums.y) * aimScale;
    const float aimVariance = products.x * square(aimScale) - 1;
    const float covariance = (products.y - bowMean * products.x) * aimScale;
    const float bowVariance = products.z - 2 * bowMean * products.y + bowMean * bowMean * products.x + 1e-6F;

    const float missingVariance =
        varianceFor(aim.span) - varianceFor(glm::length(chain.chord) * perLength) - square(aim.angle) * aimVariance;
    const float crossTerm = aim.angle * covariance * bowSide.x;
    const float bow =
        (std::sqrt(std::max(0.0F, crossTerm * crossTerm + missingVariance * bowVariance)) - crossTerm) / bowVariance;
    const vec3 bowAxis = (aim.axis * bowSide.x + glm::cross(aim.chord, aim.axis) * bowSide.y) * bow;
    const Wide3 byAiming = Wide3::of(aim.axis * (aim.angle * aimScale) - bowAxis * bowMean);
    for (int first = 0; first < chain.padded; first += 4) {
        const Wide3 turn = byAiming * changes[first / 4].x + Wide3::of(bowAxis) * changes[first / 4].y;
        Wide2{turn.dot(chain.pitchAxes.four(first)), turn.dot(chain.yawAxes.four(first))}.store(&swings[first]);
    }
}

// A taut rod makes its turn near the base: the angle still to go decays exponentially along it.
void guessTaut(const NeckProblem& problem, const Bearing& aim, float bendLength, PerBone<vec2>& swings) {
    const Chain& chain = problem.chain;
    float remaining = aim.angle;
    // The first pass leaves the tip to one side, so the second turns further by that lag.
    for (int pass = 0; pass < 2; ++pass) {
        float lag = 0;
        const float whole = remaining;
        for (int bone = 0; bone < chain.count; ++bone) {
            const float fraction = chain.lengths[bone] / chain.length;
            const vec2 swingAxis(glm::dot(aim.axis, chain.pitchAxes[bone]), glm::dot(aim.axis, chain.yawAxes[bone]));
            const float maxTurn = std::min(problem.limits[bone].x, problem.limits[bone].y);
            const float turn = std::min(remaining * (fraction / (tautDecayScale * bendLength + fraction)), maxTurn);
            swings[bone] = swingAxis * turn;
            remaining -= turn;
            lag += remaining * fraction * (1 - remaining * remaining / 6); // The series for the sine.
        }
        remaining = whole + lag;
    }
}

// Clamps each swing to its limit, and adds the excess to the next joint.
void keepWithinLimits(const NeckProblem& problem, PerBone<vec2>& swings) {
    Four maxUse = fourOf(0);
    for (int first = 0; first < problem.chain.padded; first += 4)
        maxUse = larger(maxUse, problem.limitUse(first, Wide2::load(&swings[first])));
    vec2 excess(0);
    for (int bone = 0; largestOf(maxUse) > 1.0001F && bone < problem.chain.count; ++bone) {
        const vec2 wanted = swings[bone] + excess;
        swings[bone] = clampToLimit(wanted, problem.limits[bone]);
        excess = wanted - swings[bone];
    }
}

} // namespace

vec3 guessSwings(const NeckProblem& problem, vec3 target, vec2 bowSide, PerBone<vec2>& swings) {
    const Chain& chain = problem.chain;
    const vec3 chord = directionOr(chain.chord, forwardAxis);
    const vec3 toTarget = (target - chain.base) / chain.length;
    // Dead ahead, the neck arches like a swan's, the same way every time.
    const vec3 axis = directionOr(glm::cross(chord, toTarget) - archBias * chain.pitchAxes[0], upAxis);
    const Bearing aim{chord, axis, angleBetween(chord, toTarget), glm::length(toTarget)};

    // A turn that decays over a fraction b of the rod costs angle^2 b / 4 of its span, and takes a force of 1 / b^2.
    const float bendLength = std::max(4 * (1 - aim.span) / (square(aim.angle) + 1e-6F), minBendLength);
    const bool taut = bendLength < maxTautBendLength && bowSide.x == 1;
    if (taut)
        guessTaut(problem, aim, bendLength, swings);
    else
        guessSlack(chain, aim, bowSide, swings);
    keepWithinLimits(problem, swings);
    return taut ? toTarget / (aim.span * square(bendLength)) : vec3(0);
}

} // namespace sinew
