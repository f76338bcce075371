#include "scene/clips/performer.h"

#include "authoring/rig/axes.h"
#include "authoring/rig/legs.h"
#include "authoring/rig/reading.h"
#include "motion/core/input_error.h"

#include <fmt/format.h>

#include <set>

namespace sinew {
namespace {

// The deepest joint that is or carries each of them.
int carrierOfAll(const Skeleton& skeleton, std::span<const int> joints) {
    int carrier = joints.front();
    for (const int joint : joints)
        while (carrier != joint && !skeleton.isAncestor(carrier, joint) && skeleton.joints[carrier].parent != noJoint)
            carrier = skeleton.joints[carrier].parent;
    return carrier;
}

std::vector<int> chainOfOne(int joint) {
    return joint == noJoint ? std::vector<int>{} : std::vector{joint};
}

void listHumanoid(const BodyRig& rig, Performer& performer) {
    performer.body = rig.hips();
    performer.chains = {{rig.spine.begin() + 1, rig.spine.end()}, rig.neck};
    for (const int clavicle : rig.clavicles)
        performer.chains.push_back(chainOfOne(clavicle));
    performer.arms.assign(rig.arms.begin(), rig.arms.end());
    performer.legs.assign(rig.legs.begin(), rig.legs.end());
}

void listAnimal(const Roles& roles, Performer& performer) {
    const Skeleton& skeleton = performer.skeleton;
    const std::vector<int> neck = skeleton.path(jointIn(roles, "neck_base"), jointIn(roles, "head"));
    std::vector<LimbJoints> legs = standingLegs(skeleton);
    std::ranges::sort(legs, {}, [&](const LimbJoints& leg) {
        const vec3 foot = performer.rest.position(leg[2]);
        return std::pair(foot.x > 0, foot.z);
    });
    std::vector<int> carried{neck.front()};
    for (const LimbJoints& leg : legs) {
        carried.push_back(leg[0]);
        performer.legs.push_back(makeLimbRig(skeleton, leg[0], leg[1], leg[2], forwardAxis));
    }
    performer.body = carrierOfAll(skeleton, carried);
    std::vector<int> back;
    for (int joint = skeleton.joints[carried.front()].parent; joint > performer.body;
         joint = skeleton.joints[joint].parent)
        back.insert(back.begin(), joint);
    performer.chains = {back, neck, chainOfOne(jointIn(roles, "jaw"))};
}

float sizeOf(const Performer& performer) {
    float sum = 0;
    for (const LimbRig& leg : performer.legs)
        sum += leg.length;
    if (sum > 0)
        return sum / static_cast<float>(std::ranges::count_if(performer.legs, &LimbRig::exists));
    Bounds bounds{performer.rest.position(performer.body), performer.rest.position(performer.body)};
    for (int joint = 0; joint < performer.skeleton.size(); ++joint)
        bounds.include(performer.rest.position(joint));
    return std::max(glm::distance(bounds.min, bounds.max), minTrunkLength);
}

// Joints that share a plain name, as a finger's do, are told apart by their order.
std::map<std::pair<std::string, int>, int> jointsByPlainName(const Skeleton& skeleton) {
    std::map<std::pair<std::string, int>, int> joints;
    std::map<std::string, int> seen;
    const std::vector<PlainName> names = plainNames(skeleton);
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const std::string name = names[joint].side + names[joint].word;
        joints[{name, seen[name]++}] = joint;
    }
    return joints;
}

// Each joint takes the turn that the donor's chain has made by the same fraction of its joints.
void pairChain(std::span<const int> own, std::span<const int> donor, std::vector<JointMatch>& pairs) {
    for (size_t index = 0; index < own.size() && !donor.empty(); ++index) {
        const float place =
            std::max(static_cast<float>((index + 1) * donor.size()) / static_cast<float>(own.size()) - 1, 0.0F);
        const auto first = static_cast<size_t>(place);
        pairs[own[index]] = {donor[first], donor[std::min(first + 1, donor.size() - 1)], glm::fract(place)};
    }
}

} // namespace

vec3 Performer::pelvis(const Pose& pose) const {
    vec4 sum(0);
    for (const LimbRig& leg : legs)
        if (leg.exists())
            sum += vec4(pose.position(leg.upper), 1);
    return sum.w > 0 ? vec3(sum) / sum.w : pose.position(body);
}

int Performer::toeOf(const LimbRig& leg) const {
    constexpr float minToeReach = 0.04F; // Of the leg's length.
    for (int joint = leg.end + 1; joint < skeleton.size() && skeleton.joints[joint].parent >= leg.end; ++joint)
        if (rest.position(joint).z - rest.position(leg.end).z > minToeReach * leg.length)
            return joint;
    return noJoint;
}

Performer performerOf(const ActorSpec& actor, const Model& model) {
    // A donor's neck need not be one that a solver could drive.
    const bool isAnimal = actor.kind == ActorKind::Neck;
    const ActorRig rig = isAnimal ? ActorRig{{model.skeleton.joints, modelToActor(actor)}} : rigActor(actor, model);
    Performer performer{rig.skeleton, restPose(rig.skeleton)};
    std::vector<int> skinned;
    for (int joint = 0; joint < rig.skeleton.size(); ++joint)
        if (rig.skeleton.joints[joint].skinned)
            skinned.push_back(joint);
    if (rig.body)
        listHumanoid(*rig.body, performer);
    else if (isAnimal)
        listAnimal(resolveRoles(actor, model), performer);
    else if (!skinned.empty())
        performer.body = carrierOfAll(rig.skeleton, skinned);
    performer.size = sizeOf(performer);
    return performer;
}

Performer donorFor(const ActorSpec& actor, const Model& donor) {
    const RigReading reading = readRig(donor);
    const Bones bones(donor);
    const bool isAnimal = !reading.humanoid && reading.roles.contains("neck_base");
    if (actor.kind == ActorKind::Body ? !reading.humanoid : actor.kind == ActorKind::Neck && !isAnimal)
        throw InputError(fmt::format("\"{}\" needs the clips of {}, and none was found in this file", actor.name,
                                     actor.kind == ActorKind::Body ? "a humanoid" : "an animal with a neck"));
    const RigAxes axes = actor.kind == ActorKind::Body   ? bodyAxes(bones, reading.roles)
                         : actor.kind == ActorKind::Neck ? creatureAxes(bones, reading.roles)
                                                         : RigAxes{actor.forward, actor.up};
    ActorSpec spec;
    spec.kind = actor.kind;
    spec.forward = axes.forward;
    spec.up = axes.up;
    spec.scale = bones.size() > 0 ? 2 / bones.size() : 1; // The solvers' tolerances are for a figure of about 2 m.
    spec.stand = StandSpec{.ankleHeight = 0};
    settleRoles(spec, donor.skeleton, reading.roles);
    return performerOf(spec, donor);
}

std::vector<JointMatch> pairJoints(const Performer& own, const Performer& donor, const Clip& clip) {
    std::set<int> turned;
    for (const Track& track : clip.tracks)
        if (track.property == Property::Rotation)
            turned.insert(track.joint);
    std::vector<JointMatch> pairs(own.skeleton.joints.size());
    const auto pair = [&](int joint, int other) {
        if (joint != noJoint)
            pairs[joint] = {other, other};
    };
    const auto named = jointsByPlainName(donor.skeleton);
    for (const auto& [name, joint] : jointsByPlainName(own.skeleton))
        if (const auto other = named.find(name);
            other != named.end() && turned.contains(other->second) && own.skeleton.isAncestor(own.body, joint))
            pair(joint, other->second);

    for (size_t chain = 0; chain < own.chains.size(); ++chain)
        pairChain(own.chains[chain], donor.chains[chain], pairs);
    for (const auto limbs : {&Performer::arms, &Performer::legs}) {
        for (size_t index = 0; index < (own.*limbs).size() && (own.*limbs).size() == (donor.*limbs).size(); ++index) {
            const LimbRig& limb = (own.*limbs)[index];
            const LimbRig& other = (donor.*limbs)[index];
            if (!limb.exists() || !other.exists())
                continue;
            pair(limb.upper, other.upper);
            pair(limb.lower, other.lower);
            pair(limb.end, other.end);
            if (limbs == &Performer::legs)
                pair(own.toeOf(limb), donor.toeOf(other));
        }
    }
    if (std::ranges::all_of(pairs, [](const JointMatch& found) { return found.first == noJoint; }))
        throw InputError("none of the joints that it turns has the role or the name of one of the actor's");
    pair(own.body, donor.body);
    return pairs;
}

} // namespace sinew
