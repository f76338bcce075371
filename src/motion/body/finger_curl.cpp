#include "motion/body/finger_curl.h"

namespace sinew {
namespace {

constexpr float minFingerCurl = -0.15F; // A finger bends back a little to make room.
constexpr int closingSteps = 12;        // In one, a fingertip moves about its own width.
constexpr int closingBisections = 6;
constexpr int noPhalanx = -1;

// The outermost phalanx from `first` on that touches a solid.
int touchingPhalanx(const Finger& finger, float radius, vec3 curls, int first, std::span<const Capsule> solids) {
    const std::array flesh = fingerFlesh(finger, radius, curls);
    for (int index = static_cast<int>(finger.phalanges.size()) - 1; index >= first; --index)
        for (const Capsule& solid : solids) {
            const Capsule& bone = flesh[index];
            if (solid.distance(glm::mix(bone.from, bone.to, nearestShare(bone.from, bone.to, solid))) < radius)
                return index;
        }
    return noPhalanx;
}

} // namespace

std::array<Capsule, maxPhalanges> fingerFlesh(const Finger& finger, float radius, vec3 curls) {
    std::array<Capsule, maxPhalanges> flesh;
    vec3 joint = finger.base;
    quat rotation = noRotation;
    for (int index = 0; index < std::ssize(finger.phalanges); ++index) {
        rotation *= fromRotationVector(curls[index] * finger.phalanges[index].hinge);
        flesh[index] = {joint, joint + rotation * finger.phalanges[index].bone, radius};
        joint = flesh[index].to;
    }
    return flesh;
}

vec3 closeFinger(const Finger& finger, float radius, std::span<const Capsule> solids, float maxCurl) {
    if (solids.empty())
        return vec3(maxCurl);
    vec3 curls(minFingerCurl);
    const float step = (maxCurl - minFingerCurl) / closingSteps;
    for (int first = 0; first < std::ssize(finger.phalanges);) {
        const auto curledTo = [&](float curl) {
            vec3 tried = curls;
            for (int index = first; index < maxPhalanges; ++index)
                tried[index] = curl;
            return tried;
        };
        const auto touchAt = [&](float curl) { return touchingPhalanx(finger, radius, curledTo(curl), first, solids); };
        float clear = curls[first];
        float blocked = clear;
        int touching = noPhalanx;
        while (touching == noPhalanx) {
            clear = blocked;
            if (clear >= maxCurl)
                return curledTo(maxCurl);
            blocked = std::min(clear + step, maxCurl);
            touching = touchAt(blocked);
        }
        for (int bisection = 0; bisection < closingBisections; ++bisection) {
            const float middle = (clear + blocked) / 2;
            const int found = touchAt(middle);
            (found == noPhalanx ? clear : blocked) = middle;
            touching = found == noPhalanx ? touching : found;
        }
        curls = curledTo(clear);
        first = touching + 1;
    }
    return curls;
}

void poseFinger(const Finger& finger, vec3 curls, float weight, Pose& pose) {
    for (int index = 0; index < std::ssize(finger.phalanges); ++index) {
        const Phalanx& phalanx = finger.phalanges[index];
        const quat curled = fromRotationVector(curls[index] * phalanx.hingeInParent) * phalanx.open;
        quat& local = pose.local[phalanx.joint].rotation;
        local = weight == 1 ? curled : blendRotations(local, curled, weight);
    }
}

} // namespace sinew
