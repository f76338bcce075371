#include "runtime/parts/vrm_spring.h"

#include "runtime/clock.h"

// VRM's reference solver is Verlet integration, once a frame: step = (1 - drag) last step + frame time * force. Its
// motion depends on the frame rate, and avatars are tuned at 60 Hz. In central differences that recurrence is
//
//     (1 - drag / 2) x'' + 60 drag x' = 60 force
//
// which is integrated here at the tick's rate, with the drag implicit. As there, the end is then put back at the bone's
// length and outside the colliders, and its velocity is what it really moved.
namespace sinew {
namespace {

constexpr float vrmFrameRate = 60;        // Hz.
constexpr float minVrmBoneLength = 1e-5F; // Metres. A shorter one has no direction to speak of.

// The chain's colliders that it can reach in this tick.
class ReachableColliders {
public:
    ReachableColliders(const SpringChain& chain, const VrmSpring& vrm, const Pose& pose) {
        float reach = 0;
        float radius = 0;
        for (size_t index = 0; index < chain.bones.size(); ++index) {
            reach += glm::length(mat3(pose.inActor[chain.bones[index].joint]) * chain.bones[index].end);
            radius = std::max(radius, vrm.bones[index].radius);
        }
        const vec3 base = pose.position(chain.bones.front().joint);
        for (const Collider& collider : vrm.colliders)
            if (const Capsule placed = collider.in(pose); placed.distance(base) < reach + radius)
                capsules[count++] = placed;
    }

    [[nodiscard]] std::span<const Capsule> list() const { return std::span(capsules).first(count); }

private:
    std::array<Capsule, maxVrmColliders> capsules;
    size_t count = 0;
};

// A test of bounding boxes, which passes over most capsules at little cost.
bool mayTouchEnd(const Capsule& capsule, vec3 end, float endRadius) {
    const float margin = capsule.radius + endRadius;
    for (int axis = 0; axis < 3; ++axis)
        if (end[axis] + margin < std::min(capsule.from[axis], capsule.to[axis]) ||
            end[axis] - margin > std::max(capsule.from[axis], capsule.to[axis]))
            return false;
    return true;
}

void carryWithCentre(const Transform& centre, std::optional<Transform>& last, std::span<Particle> particles) {
    if (last) {
        const quat turned = centre.rotation * glm::conjugate(last->rotation);
        for (Particle& particle : particles)
            particle = {centre.translation + turned * (particle.position - last->translation),
                        turned * particle.velocity};
    }
    last = centre;
}

// Where the forces alone take a bone's end in one tick. `axis` is the bone's posed direction.
vec3 unconstrainedEnd(const Particle& particle, vec3 axis, const VrmBoneValues& bone, const SpringChain& chain,
                      const SpringParams& params, const SpringSurroundings& felt) {
    constexpr SpringParams usual;
    const float rate = vrmFrameRate / (1 - bone.drag / 2);
    const float damping = rate * bone.drag * params.dampingRatio / usual.dampingRatio;
    const float stiffness = bone.stiffness * square(chain.stiffness * params.frequency / usual.frequency);
    // The downward part stays downward when the root tilts.
    const vec3 gravity = rate * across(bone.gravity, upAxis) + felt.down * (chain.gravity - rate * bone.gravity.y);
    const vec3 acceleration = axis * (rate * stiffness) + gravity * params.gravity - felt.acceleration -
                              damping * (felt.velocity + glm::cross(felt.spin, particle.position));
    return particle.position +
           (particle.velocity + acceleration * tickSeconds) * (tickSeconds / (1 + damping * tickSeconds));
}

} // namespace

void stepVrmSpring(const Skeleton& skeleton, const SpringChain& chain, const VrmSpring& vrm, const SpringParams& params,
                   const SpringSurroundings& around, std::span<Particle> particles,
                   std::optional<Transform>& lastCentre, Pose& pose) {
    if (vrm.centre)
        carryWithCentre({pose.position(vrm.centre->joint), vrm.centre->rotation(pose)}, lastCentre, particles);
    const SpringSurroundings felt = vrm.centre ? SpringSurroundings{around.down} : around;
    const ReachableColliders own(chain, vrm, pose);
    for (size_t index = 0; index < chain.bones.size(); ++index) {
        const SpringChain::Bone& bone = chain.bones[index];
        const VrmBoneValues& values = vrm.bones[index];
        Particle& particle = particles[index];
        const vec3 pivot = pose.position(bone.joint);
        const vec3 posed = mat3(pose.inActor[bone.joint]) * bone.end;
        const float length = glm::length(posed);
        const vec3 axis = directionOr(posed, forwardAxis);

        const float radius = values.radius + chain.radius;
        const bool swings = length > minVrmBoneLength;
        vec3 direction =
            swings ? directionOr(unconstrainedEnd(particle, axis, values, chain, params, felt) - pivot, axis) : axis;
        for (const std::span<const Capsule> solids : {own.list(), around.obstacles})
            for (size_t each = 0; params.collide && swings && each < solids.size(); ++each)
                if (mayTouchEnd(solids[each], pivot + direction * length, radius))
                    direction = pushOutOf(solids[each], radius, pivot, length, direction);
        const vec3 placed = pivot + direction * length;
        particle = {placed, (placed - particle.position) / tickSeconds};

        turnLocal(skeleton, pose, bone.joint,
                  blendRotations(noRotation, rotationBetween(axis, direction), params.weight));
        refreshAfterBone(skeleton, chain, index, pose);
    }
}

} // namespace sinew
