#pragma once

#include "motion/core/collider.h"
#include "motion/core/parameter.h"
#include "motion/core/spring.h"

#include <array>

namespace sinew {

struct SpringParams {
    float weight = 1;
    float frequency = 1.5F;
    float dampingRatio = 0.45F;
    float gravity = 1;
    float drag = 1.5F;
    float limit = 70;
    bool collide = true;
};

inline constexpr std::array springFields{
    number<&SpringParams::weight>("weight", "", 0, 1,
                                  "How much of the trailing motion shows. 0 leaves the clip alone."),
    number<&SpringParams::frequency>("frequency", "Hz", 0.2F, 10,
                                     "How quickly a scarf, tail or flipper springs back to its pose."),
    number<&SpringParams::dampingRatio>("damping_ratio", "", 0.05F, 2,
                                        "Below 1 it swings past its pose before it settles."),
    number<&SpringParams::gravity>("gravity", "", 0, 3, "Its weight, as a multiple of its own."),
    number<&SpringParams::drag>("drag", "1/s", 0, 20,
                                "How strongly air or water makes it trail a moving, turning actor."),
    number<&SpringParams::limit>("limit", "deg", 5, 150, "The furthest that one of its bones may swing from its pose."),
    toggle<&SpringParams::collide>("collide", "Keep it out of the actor's own colliders, and the props'."),
};

// Joints that trail the one above the first. Each bone's far end is a particle.
struct SpringChain {
    struct Bone {
        int joint;
        vec3 end;      // In the joint's space. The last bone is given the length of the one before.
        float ownRoom; // Its radius against the actor's own colliders; less, if it starts inside one.
        bool branches;
    };

    // Throws InputError.
    SpringChain(const Skeleton& skeleton, int first, int last, float metresThick, std::span<const Collider> own);

    std::vector<Bone> bones;
    float radius;
    float stiffness = 1; // Times the frequency.
    float gravity = 0;   // Metres a second squared.
};

// Actor space. The chain is moved in that space and told of the root's motion, so a teleport is not felt.
struct SpringSurroundings {
    vec3 down{0, -1, 0};
    vec3 velocity{0};
    vec3 acceleration{0};
    vec3 spin{0}; // Radians a second.
    std::span<const Collider> own;
    std::span<const Capsule> obstacles;
};

using Particle = Spring<vec3>;

// At rest, where `pose` has the chain.
void placeParticles(const SpringChain& chain, const Pose& pose, std::span<Particle> particles);

// Turns the chain's joints in `pose`. There is a particle for each bone.
void stepSpringChain(const Skeleton& skeleton, const SpringChain& chain, const SpringParams& params,
                     const SpringSurroundings& around, float dt, std::span<Particle> particles, Pose& pose);

} // namespace sinew
