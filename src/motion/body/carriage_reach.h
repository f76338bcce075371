#pragma once

#include "motion/body/carriage.h"
#include "motion/neck/chain.h"

namespace sinew {

// A move of a carriage from its base pose, as `moveCarriage` takes it. Actor space.
struct CarriageMove {
    vec3 shift{0};
    vec3 turn{0}; // A rotation vector.
};

// How far a carriage can move from one base pose, and where a move takes its neck. It reads the pose once, so a
// question costs no forward kinematics of the skeleton.
class CarriageRange {
public:
    // `chain` is the neck in that pose.
    CarriageRange(const Skeleton& skeleton, const CarriageRig& rig, const Pose& pose, const Chain& chain);

    // 0 at rest, and 1 where a leg is as far out or as folded as it may be, or the spine is as bent. It is proportional
    // to the size of the move.
    [[nodiscard]] float strain(const CarriageMove& move) const;

    // The move itself while its strain is low, and a smaller one whose strain approaches 1 beyond that.
    [[nodiscard]] CarriageMove limited(const CarriageMove& move) const;

    // The move, near to `start`, from which the neck can put its tip on `target` with some of each joint's range to
    // spare. `limits` are each bone's pitch and yaw, in radians. Where there is none, it is the move that comes
    // nearest.
    [[nodiscard]] CarriageMove moveToReach(vec3 target, std::span<const vec2> limits, const CarriageMove& start) const;

private:
    struct Leg {
        vec3 span{0};  // From the foot to the hip.
        vec3 lever{0}; // A small turn moves the hip by cross(turn, lever).
        float length = 0;
    };

    [[nodiscard]] vec3 carried(const CarriageMove& move, vec3 fromBase) const;

    const Chain& neck;
    std::array<Leg, maxCarriageLegs> legs;
    size_t legCount = 0;
    vec3 baseLever{0}; // As a leg's, for the neck's base.
    float stride = 0;  // Metres that it can shift.
};

} // namespace sinew
