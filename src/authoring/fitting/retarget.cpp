#include "authoring/fitting/retarget.h"

#include "motion/body/body.h"
#include "runtime/clock.h"
#include "scene/tidy.h"
#include "text/text.h"

namespace sinew {
namespace {

constexpr float seatedFreedom = 0.5F; // Hips with less freedom than this rest on something.

// One actor's pose in one stance, for the old body and the new.
class PoseRetargeter {
public:
    PoseRetargeter(const ActorRig& oldRig, const ActorRig& newRig, const PoseSpec& pose)
        : rig(newRig), from(*oldRig.body), to(*newRig.body), before(bodyStanceOf(pose)), after(before),
          leg(to.legLength / from.legLength), arm(to.armLength / from.armLength), resisted(pose.resists.has_value()) {
        after.hipOffset = tidy(before.hipOffset * leg);
        if (before.hipFreedom < seatedFreedom) {
            const float seat = from.rest.position(from.hips()).y + before.hipOffset.y;
            after.hipOffset.y = std::min(tidy(seat - to.rest.position(to.hips()).y), 0.0F);
        }
        for (FootPlacement& foot : after.feet)
            foot.offset = tidy(foot.offset * leg);
    }

    void retarget(PoseSpec& pose) const {
        pose.posture.hipOffset = after.hipOffset;
        for (auto& [name, effector] : pose.effectors) {
            if (effector.offset)
                effector.offset = tidy(*effector.offset * leg);
            if (effector.goal)
                effector.goal = point(name, *effector.goal);
            if (const auto hand = leadNamed(name); hand && effector.pin && effector.carried.value_or(false))
                effector.pin = tidy(pivotOf(to, {*hand}) + (*effector.pin - pivotOf(from, {*hand})) * arm);
        }
        retarget(pose.lead, pose.spline);
        retarget(pose.lead, pose.rail);
    }

    // An empty name is the recipe's lead.
    void retarget(const std::string& effector, std::vector<vec3>& points) const {
        for (vec3& each : points)
            each = point(effector.empty() ? recipeLead(ActorKind::Body) : effector, each);
    }

private:
    [[nodiscard]] std::optional<Lead> leadNamed(const std::string& effector) const {
        for (const Lead lead : {Lead::LeftHand, Lead::RightHand, Lead::Head})
            if (namesOf(lead)[static_cast<size_t>(lead)] == lowerCase(effector) && possibleLead(from, lead) == lead &&
                possibleLead(to, lead) == lead)
                return lead;
        return std::nullopt;
    }

    [[nodiscard]] vec3 point(const std::string& effector, vec3 old) const {
        if (const std::optional<Lead> lead = leadNamed(effector))
            return pointOfLead(*lead, old);
        const std::string name = lowerCase(effector);
        if (name == "hips" || name == "chest") {
            const auto place = [&](const BodyRig& body) {
                return body.rest.position(name == "hips" ? body.hips() : body.chest.joint);
            };
            return tidy(place(to) + (old - place(from)) * leg);
        }
        return name.ends_with("_foot") ? tidy(old * leg) : old;
    }

    [[nodiscard]] vec3 pointOfLead(Lead lead, vec3 old) const {
        const auto led = [&](BodyStance stance) {
            stance.lead = lead;
            return stance;
        };
        const auto works = [&](const HandPlacement& hand) {
            return hand.fingersToward || hand.fistToward || (resisted && lead == before.lead);
        };
        if (lead != Lead::Head && works(before.hands[static_cast<int>(lead)]))
            return withinReach(rig, led(after), old);
        const vec3 offset = old - pivotOf(from, led(before));
        return withinReach(rig, led(after), pivotOf(to, led(after)) + offset * (lead == Lead::Head ? leg : arm));
    }

    const ActorRig& rig;
    const BodyRig& from;
    const BodyRig& to;
    BodyStance before;
    BodyStance after;
    float leg; // The new length over the old.
    float arm;
    bool resisted;
};

} // namespace

vec3 pivotOf(const BodyRig& rig, const BodyStance& stance) {
    const int joint = stance.lead == Lead::Head ? rig.head.joint : rig.arms[static_cast<int>(stance.lead)].upper;
    const vec3 hips = rig.rest.position(rig.hips());
    return hips + stance.hipOffset +
           glm::angleAxis(glm::radians(stance.lean), leftAxis) * (rig.rest.position(joint) - hips);
}

vec3 withinReach(const ActorRig& rig, const BodyStance& stance, vec3 point) {
    constexpr int attempts = 4;
    constexpr float tolerance = 0.003F;    // Arm lengths.
    constexpr float overRelaxation = 1.3F; // Above 1, so that the point lands inside the reach and not on its edge.
    const BodyRig& body = *rig.body;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Pose pose = body.rest;
        BodyState state;
        solveBody(rig.skeleton, body, stance, {}, {}, {point}, tickSeconds, state, pose);
        if (const vec3 miss = pose.position(leadingJoint(body, stance)) - point;
            glm::length(miss) > tolerance * body.armLength)
            point += overRelaxation * miss;
    }
    return tidy(point);
}

void retargetStances(const std::string& actor, const ActorRig& from, const ActorRig& to, SceneSpec& scene) {
    for (StanceSpec& stance : scene.stances) {
        PoseSpec& pose = stance.poses[actor];
        const PoseRetargeter retargeter(from, to, pose);
        retargeter.retarget(pose);
        for (CameraSpec& camera : stance.cameras) {
            for (auto& [key, view] : camera.views) {
                const auto [owner, effector] = splitViewKey(scene, key);
                if (owner != actor)
                    continue;
                for (std::vector<vec3>* curve : {&view.surface.a, &view.surface.b})
                    retargeter.retarget(effector.empty() ? pose.lead : effector, *curve);
            }
        }
    }
}

} // namespace sinew
