#pragma once

#include "model/ray_cast.h"
#include "sandbox/sandbox_scene.h"
#include "scene/posed_frame.h"

// What a pointer can pick as the two ends of a link. World space.
namespace sinew {

struct Follower {
    int actor = 0;
    int effector = noEffector;

    bool operator==(const Follower&) const = default;
};

// A point on an actor's joint, or on a prop.
struct Leader {
    int actor = -1;
    int joint = noJoint;
    int prop = -1; // Among the scene's props.
    vec3 point{0};
    std::optional<vec3> normal; // If the point is on a surface.
};

// Every effector of the scene's own actors.
std::vector<Follower> followersIn(const Scene& scene);

// An effector cannot follow a joint that it moves itself.
bool canFollow(const Scene& scene, Follower follower, int actor, int joint);

// The origin of each prop and joint that it can follow, with parents before their children.
std::vector<Leader> leaderOrigins(const PosedFrame& posed, Follower follower);

// For a joint that lies inside flesh, the point of the skin that faces the effector. Any other leader stays as it is,
// and so does that of a gaze.
Leader leaderOnSkin(const PosedFrame& posed, Follower follower, Leader leader);

// The first point of an actor's flesh or of a prop's mesh that the ray meets, among those that it can follow.
std::optional<Leader> leaderOnRay(const SandboxScene& scene, const PosedFrame& posed, Follower follower,
                                  const Ray& ray);

} // namespace sinew
