#include "motion/body/spring_chain.h"

namespace sinew {
namespace {

vec3 endOf(const SpringChain::Bone& bone, const Pose& pose) {
    return pose.inActor[bone.joint] * vec4(bone.end, 1);
}

vec3 withinCone(vec3 direction, vec3 axis, float cosine, float sine) {
    return glm::dot(direction, axis) >= cosine
               ? direction
               : axis * cosine + directionOr(across(direction, axis), anyPerpendicular(axis)) * sine;
}

// Swings the bone out, so that it keeps its length. Returns the new direction.
vec3 clearOf(const Capsule& capsule, float room, vec3 pivot, float length, vec3 direction) {
    const vec3 centre = capsule.nearest(pivot + direction * length);
    const float needed = capsule.radius + room;
    if (const vec3 gap = pivot + direction * length - centre; glm::dot(gap, gap) >= square(needed) || needed <= 0)
        return direction;
    const float distance = glm::distance(centre, pivot);
    if (distance < 1e-6F)
        return direction;
    // The ends that just touch lie on a cone about the line to the centre.
    const vec3 axis = (centre - pivot) / distance;
    const float cosine =
        std::clamp((square(distance) + square(length) - square(needed)) / (2 * distance * length), -1.0F, 1.0F);
    return axis * cosine +
           directionOr(across(direction, axis), anyPerpendicular(axis)) * std::sqrt(1 - cosine * cosine);
}

} // namespace

SpringChain::SpringChain(const Skeleton& skeleton, int first, int last, float metresThick,
                         std::span<const Collider> own)
    : radius(metresThick) {
    const Pose rest = restPose(skeleton);
    const std::vector<int> joints = skeleton.path(first, last);
    for (size_t index = 0; index < joints.size(); ++index) {
        const vec3 here = rest.position(joints[index]);
        const vec3 end = index + 1 < joints.size() ? rest.position(joints[index + 1])
                                                   : 2.0F * here - rest.position(joints[index - 1]);
        float room = radius;
        for (const Collider& collider : own)
            room = std::min(room, collider.in(rest).distance(end) - 0.1F * glm::distance(here, end));
        bones.push_back({joints[index], glm::inverse(rest.inActor[joints[index]]) * vec4(end, 1), room,
                         std::ranges::count(skeleton.joints, joints[index], &Joint::parent) > 1});
    }
}

void placeParticles(const SpringChain& chain, const Pose& pose, std::span<Particle> particles) {
    for (size_t index = 0; index < chain.bones.size(); ++index)
        particles[index] = {endOf(chain.bones[index], pose), vec3(0)};
}

[[gnu::flatten]] void stepSpringChain(const Skeleton& skeleton, const SpringChain& chain, const SpringParams& params,
                                      const SpringSurroundings& around, float dt, std::span<Particle> particles,
                                      Pose& pose) {
    const float frequency = 2 * pi * params.frequency * chain.stiffness;
    const SpringStep step = springStep(frequency, params.dampingRatio, dt);
    const vec3 steadyPull = around.down * (params.gravity * chain.gravity) - around.acceleration;
    const float cosine = std::cos(glm::radians(params.limit));
    const float sine = std::sin(glm::radians(params.limit));
    for (size_t index = 0; index < chain.bones.size(); ++index) {
        const SpringChain::Bone& bone = chain.bones[index];
        Particle& particle = particles[index];
        const vec3 pivot = pose.position(bone.joint);
        const vec3 posed = endOf(bone, pose) - pivot;
        const float length = glm::length(posed);
        const vec3 axis = length > 1e-9F ? posed / length : forwardAxis;

        // A steady pull only shifts the point at which the spring balances.
        const vec3 before = particle.position;
        const vec3 pull = steadyPull - params.drag * (around.velocity + glm::cross(around.spin, before));
        particle.advance(step, pivot + posed + pull / square(frequency));
        vec3 direction = withinCone(directionOr(particle.position - pivot, axis), axis, cosine, sine);
        for (size_t each = 0; params.collide && each < around.own.size(); ++each)
            direction = clearOf(around.own[each].in(pose), bone.ownRoom, pivot, length, direction);
        for (size_t each = 0; params.collide && each < around.obstacles.size(); ++each)
            direction = clearOf(around.obstacles[each], chain.radius, pivot, length, direction);

        // It loses its speed into whatever stopped it, and gains none from being pushed.
        const vec3 placed = pivot + direction * length;
        const vec3 push = placed - particle.position;
        particle = {placed, particle.velocity - push * (std::min(0.0F, glm::dot(particle.velocity, push)) /
                                                        (glm::dot(push, push) + 1e-18F))};
        // The limit keeps the two directions from being opposite.
        const vec3 shown = params.weight == 1 ? direction : directionOr(glm::mix(axis, direction, params.weight), axis);
        turnLocal(skeleton, pose, bone.joint, glm::normalize(quat(1 + glm::dot(axis, shown), glm::cross(axis, shown))));
        if (index + 1 == chain.bones.size() || bone.branches) {
            refresh(skeleton, pose, bone.joint);
        } else { // The rest can wait for the next bone's turn.
            refreshOne(skeleton, pose, bone.joint);
            refreshOne(skeleton, pose, chain.bones[index + 1].joint);
        }
    }
}

} // namespace sinew
