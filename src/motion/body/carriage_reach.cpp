#include "motion/body/carriage_reach.h"

// `moveToReach` is IK for the body and the neck together, of which only the body's part is kept. Its unknowns are the
// carriage's shift, pitch and yaw, and the swing of each joint of the neck. Each is unbounded, and passes through a
// soft limit before it is used, so a joint that nears its limit has a small derivative and leaves the work to the
// others. A step is damped least squares, dx = C J' (J C J' + damping)^-1 miss, where J is the tip's Jacobian and the
// diagonal C holds each unknown's compliance. The neck is the more compliant, so the body does little for a target in
// easy reach. Every solve starts from the same pose, which makes the result a steady function of the target.
namespace sinew {
namespace {

// How far a hip may go from where the base pose has it.
constexpr float maxHipTravel = 0.6F;    // Level, in lengths of its leg.
constexpr float maxHipDrop = 0.45F;     // As a fraction of its height above the foot.
constexpr float maxBodyTurn = 1;        // Radians at the neck's base.
constexpr float maxDriftAfloat = 0.35F; // Neck lengths, for a body with no legs.

constexpr int reachSteps = 14;
constexpr float plannedLimit = 0.85F;   // The fraction of each joint's limit that the plan uses.
constexpr float bodyCompliance = 0.15F; // Against 1 for the whole neck, each in units of its range.
constexpr float reachDamping = 0.03F;   // Neck lengths.
constexpr float maxMissPerStep = 0.3F;  // Neck lengths. The Jacobian holds no further.
constexpr float maxSwingPerStep = 0.5F; // Of a joint's limit.
constexpr float startingArch = 0.3F;    // Radians over the neck. A straight one could not draw its tip in.

constexpr int bodyUnknowns = 5; // Shift along each axis, pitch and yaw. A roll would put a wing into the ground.

// Each spine joint turns what it carries about itself, so a point's move is the turn about a weighted mean of them.
vec3 leverOf(const Skeleton& skeleton, const CarriageRig& rig, const Pose& pose, vec3 point, int carrier) {
    const auto bending = static_cast<float>(rig.spine.size() - 1);
    vec3 lever = (bending > 0 ? rigidTurnShare : 1) * (point - carriageCentre(rig, pose));
    for (const int joint : std::span(rig.spine).subspan(1))
        if (joint == carrier || skeleton.isAncestor(joint, carrier))
            lever += (1 - rigidTurnShare) / bending * (point - pose.position(joint));
    return lever;
}

// The unknowns of the neck, as fractions of each joint's limits, and the pose that they give.
class PlannedNeck {
public:
    PlannedNeck(const Chain& bones, std::span<const vec2> jointLimits) : chain(bones), limits(jointLimits) {
        const float arch = startingArch / static_cast<float>(chain.count);
        for (int bone = 0; bone < chain.count; ++bone)
            wanted[bone] = vec2(bone == 0 ? startingArch / 2 : -arch, 0) / limits[bone];
    }

    // Bends the neck, and returns its tip from its base. Adds its part of J C J' to `normal`.
    vec3 linearise(mat3& normal) {
        for (int bone = 0; bone < chain.count; ++bone)
            pose.swings[bone] = plannedLimit * limits[bone] * wanted[bone] * squash(bone);
        bend(chain, pose);
        const vec3 tip = pose.joints[chain.count];
        for (int bone = 0; bone < chain.count; ++bone) {
            const vec3 lever = glm::conjugate(pose.turns[bone]) * (tip - pose.joints[bone]);
            for (const int axis : {0, 1}) {
                // A column of the derivative of x / sqrt(1 + |x|^2).
                vec2 slope = -square(squash(bone)) * wanted[bone][axis] * wanted[bone];
                slope[axis] += 1;
                const vec3 spin = chain.rotationVector(bone, plannedLimit * squash(bone) * limits[bone] * slope);
                const vec3 column = columns[bone][axis] = pose.turns[bone] * glm::cross(spin, lever);
                normal += glm::outerProduct(column, compliance() * column);
            }
        }
        return tip - chain.base;
    }

    [[nodiscard]] float largestChange(vec3 force) const {
        float largest = 0;
        for (int bone = 0; bone < chain.count; ++bone)
            largest = std::max(largest, glm::length(change(bone, force)) * squash(bone));
        return largest;
    }

    void yieldTo(vec3 force) {
        for (int bone = 0; bone < chain.count; ++bone)
            wanted[bone] += change(bone, force);
    }

private:
    [[nodiscard]] float squash(int bone) const { return 1 / std::sqrt(1 + glm::dot(wanted[bone], wanted[bone])); }
    [[nodiscard]] float compliance() const { return 1 / static_cast<float>(chain.count); }
    [[nodiscard]] vec2 change(int bone, vec3 force) const {
        return compliance() * vec2(glm::dot(columns[bone][0], force), glm::dot(columns[bone][1], force));
    }

    const Chain& chain;
    std::span<const vec2> limits;
    PerBone<vec2> wanted{};
    PerBone<std::array<vec3, 2>> columns{}; // Of J, for pitch and yaw.
    ChainPose pose;
};

} // namespace

CarriageRange::CarriageRange(const Skeleton& skeleton, const CarriageRig& rig, const Pose& pose, const Chain& chain)
    : neck(chain), legCount(rig.legs.size()), baseLever(leverOf(skeleton, rig, pose, chain.base, rig.spine.back())),
      stride(rig.legs.empty() ? maxDriftAfloat * chain.length : INFINITY) {
    for (size_t index = 0; index < legCount; ++index) {
        const LimbRig& leg = rig.legs[index];
        const vec3 hip = pose.position(leg.upper);
        legs[index] = {hip - pose.position(leg.end), leverOf(skeleton, rig, pose, hip, leg.upper), leg.length};
        stride = std::min(stride, maxHipTravel * leg.length);
    }
}

float CarriageRange::strain(const CarriageMove& move) const {
    constexpr float minHipHeight = 0.3F; // Leg lengths; it counts as no lower, even if the animal lies down.
    const std::span<const Leg> standing(legs.data(), legCount);
    const auto hipMove = [&](const Leg& leg) { return move.shift + glm::cross(move.turn, leg.lever); };
    float rise = 0; // A leg is taken to be straight, so the body sinks by as much as any hip would rise.
    for (const Leg& leg : standing)
        rise = std::max(rise, hipMove(leg).y);

    const float turning = square(glm::length(move.turn) / maxBodyTurn);
    float worst = standing.empty() ? square(glm::length(move.shift) / stride) : 0;
    for (const Leg& leg : standing) {
        const vec3 moved = hipMove(leg);
        const float height = std::max(leg.span.y, minHipHeight * leg.length);
        worst = std::max(worst, (square(moved.x) + square(moved.z)) / square(maxHipTravel * leg.length) +
                                    square((rise - moved.y) / (maxHipDrop * height)));
    }
    // Fourth powers make a maximum with rounded corners, along which the solver can slide.
    return std::sqrt(std::sqrt(square(worst) + square(turning)));
}

CarriageMove CarriageRange::limited(const CarriageMove& move) const {
    constexpr float softZone = 0.4F;
    const float asked = strain(move);
    const float scale = asked > 1 - softZone ? softLimit(asked, 1, softZone) / asked : 1;
    return {scale * move.shift, scale * move.turn};
}

// Where a move takes a point that is fixed to the neck's base.
vec3 CarriageRange::carried(const CarriageMove& move, vec3 fromBase) const {
    const quat rotation = fromRotationVector(move.turn);
    const auto displacement = [&](vec3 lever) { return move.shift + rotation * lever - lever; };
    float sink = 0;
    for (const Leg& leg : std::span(legs.data(), legCount))
        sink = std::max(sink, sinkToSpan(leg.span + displacement(leg.lever),
                                         std::max(glm::length(leg.span), carriedLegSpan * leg.length)));
    return neck.base + displacement(baseLever) - sink * upAxis + rotation * fromBase;
}

CarriageMove CarriageRange::moveToReach(vec3 target, std::span<const vec2> limits, const CarriageMove& start) const {
    constexpr float probe = 0.02F; // Of an unknown's range, for its derivative.
    const std::array<CarriageMove, bodyUnknowns> ranges{{{stride * leftAxis},
                                                         {stride * upAxis},
                                                         {stride * forwardAxis},
                                                         {vec3(0), maxBodyTurn / 2 * leftAxis},
                                                         {vec3(0), maxBodyTurn * upAxis}}};
    const auto plus = [&](const CarriageMove& move, int unknown, float amount) {
        return CarriageMove{move.shift + amount * ranges[unknown].shift, move.turn + amount * ranges[unknown].turn};
    };

    CarriageMove wanted = start;
    PlannedNeck planned(neck, limits);
    for (int step = 0; step < reachSteps; ++step) {
        // All is in the frame of the neck's base, where the neck's columns are.
        const CarriageMove move = limited(wanted);
        const quat toNeck = fromRotationVector(-move.turn);
        mat3 normal(square(reachDamping * neck.length));
        const vec3 fromBase = planned.linearise(normal);
        const vec3 tip = carried(move, fromBase);
        std::array<vec3, bodyUnknowns> columns{};
        for (int unknown = 0; unknown < bodyUnknowns; ++unknown) {
            columns[unknown] = toNeck * (carried(limited(plus(wanted, unknown, -probe)), fromBase) - tip) / -probe;
            normal += glm::outerProduct(columns[unknown], bodyCompliance * columns[unknown]);
        }
        vec3 force = glm::inverse(normal) * (toNeck * clampLength(target - tip, maxMissPerStep * neck.length));
        force /= std::max(1.0F, planned.largestChange(force) / maxSwingPerStep);
        planned.yieldTo(force);
        for (int unknown = 0; unknown < bodyUnknowns; ++unknown)
            wanted = plus(wanted, unknown, bodyCompliance * glm::dot(columns[unknown], force));
    }
    return limited(wanted);
}

} // namespace sinew
