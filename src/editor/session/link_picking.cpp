#include "editor/session/link_picking.h"

namespace sinew {
namespace {

// The highest joint that turns when the effector's goal moves.
int firstJointMovedBy(const Actor& actor, int effector) {
    for (const auto& [joint, reacher] : actor.reachers)
        if (reacher == effector)
            return joint;
    const Effector& moved = actor.effectors[effector];
    return moved.kind == Effector::Kind::Gaze ? actor.looks[moved.part].neck.front() : actor.trunk()->spine.front();
}

// The prey of a school share a name, which stands for the first of them.
bool canFollowProp(const PosedFrame& posed, Follower follower, const Prop& prop) {
    const bool isPrey = prop.spec.model.empty();
    return posed.shows(prop) && canFollow(posed.scene, follower, prop.anchor.actor, prop.anchor.joint.joint) &&
           (!isPrey || &*std::ranges::find(posed.scene.props, prop.name, &Prop::name) == &prop);
}

std::optional<RayHit> castAtProp(const Ray& ray, const SandboxScene& scene, const PosedFrame& posed, size_t index) {
    const Prop& prop = scene.props[index];
    const bool isPrey = index < scene.hunt.prey.size();
    Transform placement = posed.place(prop.anchor);
    placement.scale = isPrey ? posed.frame.props[index].scale : vec3(prop.spec.scale);
    const std::string& model = isPrey ? scene.spec.hunt.prey[scene.hunt.prey[index].spec].model : prop.spec.model;
    return castRay(ray, *scene.models.at(model), placement.matrix());
}

// The side from which an effector comes to a joint: that of the base of its limb or neck, or the front of its own body.
vec3 sideOfApproach(const PosedFrame& posed, Follower follower, const Leader& leader) {
    const Actor& actor = posed.scene.actors[follower.actor];
    const Transform& root = posed.frame.actors[follower.actor].root;
    const vec3 ahead = root.rotation * forwardAxis;
    if (leader.actor == follower.actor)
        return ahead;
    vec3 from = posed.effector(follower.actor, follower.effector);
    for (const auto& [joint, reacher] : actor.reachers)
        if (reacher == follower.effector)
            from = root.point(posed.poses[follower.actor].position(joint));
    return directionOr(from - leader.point, -ahead);
}

} // namespace

std::vector<Follower> followersIn(const Scene& scene) {
    std::vector<Follower> followers;
    for (int actor = 0; actor < std::ssize(scene.actors); ++actor)
        for (int effector = 0; effector < std::ssize(scene.actors[actor].effectors); ++effector)
            followers.push_back({actor, effector});
    return followers;
}

bool canFollow(const Scene& scene, Follower follower, int actor, int joint) {
    if (actor != follower.actor)
        return true;
    const int moved = firstJointMovedBy(scene.actors[actor], follower.effector);
    return joint != moved && !scene.actors[actor].skeleton.isAncestor(moved, joint);
}

std::vector<Leader> leaderOrigins(const PosedFrame& posed, Follower follower) {
    const Scene& scene = posed.scene;
    std::vector<Leader> leaders;
    for (int prop = 0; prop < std::ssize(scene.props); ++prop)
        if (canFollowProp(posed, follower, scene.props[prop]))
            leaders.push_back({.prop = prop, .point = posed.place(scene.props[prop].anchor).translation});
    for (int actor = 0; actor < std::ssize(scene.actors); ++actor) {
        const std::vector<Joint>& joints = scene.actors[actor].skeleton.joints;
        const bool hasSkin = std::ranges::any_of(joints, &Joint::skinned);
        for (int joint = 0; joint < std::ssize(joints); ++joint)
            if ((joints[joint].skinned || !hasSkin) && canFollow(scene, follower, actor, joint))
                leaders.push_back(
                    {actor, joint, -1, posed.frame.actors[actor].root.point(posed.poses[actor].position(joint))});
    }
    return leaders;
}

// It leaves each capsule that it is in, along one line. A capsule is convex, so none is entered twice.
Leader leaderOnSkin(const PosedFrame& posed, Follower follower, Leader leader) {
    const Scene& scene = posed.scene;
    if (leader.prop >= 0 || leader.normal ||
        scene.actors[follower.actor].effectors[follower.effector].kind == Effector::Kind::Gaze)
        return leader;
    const std::vector<Capsule> flesh = posed.flesh(leader.actor);
    std::vector<Capsule> ahead;
    for (size_t index = 0; index < flesh.size(); ++index)
        if (const int joint = scene.actors[leader.actor].flesh[index].collider.joint;
            joint != noJoint && canFollow(scene, follower, leader.actor, joint))
            ahead.push_back(flesh[index]);

    const vec3 outward = sideOfApproach(posed, follower, leader);
    const auto holdsPoint = [&](const Capsule& capsule) { return capsule.distance(leader.point) < 0; };
    for (auto around = std::ranges::find_if(ahead, holdsPoint); around != ahead.end();
         around = std::ranges::find_if(ahead, holdsPoint)) {
        const float span = glm::distance(around->from, around->to) + 2 * around->radius;
        const Ray inward{leader.point + span * outward, -outward};
        if (const std::optional<RayHit> hit = castRay(inward, *around)) {
            leader.point = inward.at(hit->distance);
            leader.normal = hit->normal;
        }
        ahead.erase(around);
    }
    return leader;
}

std::optional<Leader> leaderOnRay(const SandboxScene& scene, const PosedFrame& posed, Follower follower,
                                  const Ray& ray) {
    std::optional<Leader> found;
    float nearest = INFINITY;
    const auto consider = [&](const std::optional<RayHit>& hit, int actor, int joint, int prop) {
        if (hit && hit->distance < nearest) {
            nearest = hit->distance;
            found = {actor, joint, prop, ray.at(nearest), hit->normal};
        }
    };
    for (int actor = 0; actor < std::ssize(scene.actors); ++actor) {
        const std::vector<Capsule> capsules = posed.flesh(actor);
        for (size_t index = 0; index < capsules.size(); ++index)
            if (const int joint = scene.actors[actor].flesh[index].collider.joint;
                joint != noJoint && canFollow(scene, follower, actor, joint))
                consider(castRay(ray, capsules[index]), actor, joint, -1);
    }
    for (int prop = 0; prop < std::ssize(scene.props); ++prop)
        if (canFollowProp(posed, follower, scene.props[prop]))
            consider(castAtProp(ray, scene, posed, prop), -1, noJoint, prop);
    return found;
}

} // namespace sinew
