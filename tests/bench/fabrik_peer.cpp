#include "bench/peers.h"
#include "motion/neck/smooth/smooth_reach.h"

namespace sinew {
namespace {

constexpr int mostIterations = 100;

// Forward and backward reaching, with each bone held in a cone about its neighbour on both passes.
class Fabrik {
public:
    explicit Fabrik(ChainShape chainShape)
        : shape(chainShape), cosine(std::cos(shape.limit)), sine(std::sin(shape.limit)) {}

    void operator()(vec3 target, std::span<quat> rotations) {
        for (int joint = 0; joint <= shape.bones; ++joint)
            joints[joint] = forwardAxis * (shape.boneLength * static_cast<float>(joint));
        for (int iteration = 0; iteration < mostIterations; ++iteration) {
            if (glm::distance(joints[shape.bones], target) <= reachTolerance * shape.length())
                break;
            reachBackward(target);
            reachForward();
        }
        quat turn = noRotation;
        for (int bone = 0; bone < shape.bones; ++bone) {
            rotations[bone] = rotationBetween(forwardAxis, glm::conjugate(turn) * (joints[bone + 1] - joints[bone]));
            turn = turn * rotations[bone];
        }
    }

private:
    [[nodiscard]] vec3 inCone(vec3 offset, vec3 axis) const {
        const vec3 direction = directionOr(offset, axis);
        return glm::dot(direction, axis) >= cosine
                   ? direction
                   : axis * cosine + directionOr(across(direction, axis), upAxis) * sine;
    }

    void reachBackward(vec3 target) {
        joints[shape.bones] = target;
        vec3 direction = directionOr(target - joints[shape.bones - 1], forwardAxis);
        for (int bone = shape.bones - 1; bone >= 0; --bone) {
            direction = inCone(joints[bone + 1] - joints[bone], direction);
            joints[bone] = joints[bone + 1] - direction * shape.boneLength;
        }
    }

    void reachForward() {
        joints[0] = vec3(0);
        vec3 direction = forwardAxis;
        for (int bone = 0; bone < shape.bones; ++bone) {
            direction = inCone(joints[bone + 1] - joints[bone], direction);
            joints[bone + 1] = joints[bone] + direction * shape.boneLength;
        }
    }

    ChainShape shape;
    float cosine;
    float sine;
    std::array<vec3, maxChainBones + 1> joints{};
};

} // namespace

Contender fabrikContender(ChainShape shape) {
    return {"FABRIK with cones", Fabrik(shape)};
}

} // namespace sinew
