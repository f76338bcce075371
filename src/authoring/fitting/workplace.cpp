#include "authoring/fitting/workplace.h"

#include "authoring/fitting/retarget.h"
#include "motion/body/body.h"
#include "scene/tidy.h"
#include "text/text.h"

namespace sinew {
namespace {

// An empty name is the recipe's lead.
bool isHand(const std::string& effector) {
    return effector.empty() || lowerCase(effector).ends_with("_hand");
}

} // namespace

std::array<bool, 2> handsAtWork(const std::string& actor, const BodyRig& rig, const StanceSpec& stance) {
    constexpr float maxWorkDistance = 2.2F; // Arm lengths from the shoulder. A point beyond it gives only a direction.
    const PoseSpec& pose = stance.poses.at(actor);
    const BodyStance body = bodyStanceOf(pose);
    const vec3 shoulder = pivotOf(rig, {possibleLead(rig, Lead::RightHand), body.hipOffset, body.lean});
    const auto isNear = [&](std::optional<vec3> aim) {
        return aim && glm::distance(*aim, shoulder) < maxWorkDistance * rig.armLength;
    };
    std::array<bool, 2> atWork{};
    for (const int side : {leftSide, rightSide}) {
        const auto holds = [&](const PropSpec& prop) {
            return std::ranges::any_of(prop.handles, [&](const HandleSpec& handle) {
                return handle.actor == actor && lowerCase(handle.hand) == namesOf(Lead{})[side];
            });
        };
        atWork[side] = isNear(body.hands[side].fingersToward) || isNear(body.hands[side].fistToward) ||
                       (pose.resists && static_cast<int>(body.lead) == side) ||
                       std::ranges::any_of(stance.props, holds);
    }
    return atWork;
}

std::optional<float> heightOfWork(const std::string& actor, const BodyRig& rig, const StanceSpec& stance) {
    const PoseSpec& pose = stance.poses.at(actor);
    const std::array<bool, 2> atWork = handsAtWork(actor, rig, stance);
    std::optional<float> height;
    const auto include = [&](std::optional<vec3> point) {
        if (point)
            height = std::max(height.value_or(point->y), point->y);
    };
    for (const int side : {leftSide, rightSide}) {
        if (atWork[side] && static_cast<int>(bodyStanceOf(pose).lead) == side)
            std::ranges::for_each(pose.rail, include);
        for (const auto& [name, effector] : pose.effectors)
            if (atWork[side] && lowerCase(name) == namesOf(Lead{})[side] && !effector.carried.value_or(false))
                include(effector.goal ? effector.goal : effector.pin);
    }
    return height;
}

void lowerWork(float metres, const SceneSpec& scene, StanceSpec& stance) {
    const auto lower = [&](vec3& point) { point.y = tidy(point.y - metres); };
    for (PropSpec& prop : stance.props)
        if (!prop.heldBy)
            lower(prop.position);
    for (const ActorSpec& actor : scene.actors) {
        if (actor.kind != ActorKind::Body)
            continue;
        PoseSpec& pose = stance.poses[actor.name];
        if (isSeated(pose.posture))
            lower(pose.posture.hipOffset);
        for (auto& [name, effector] : pose.effectors)
            for (std::optional<vec3>* point :
                 {&effector.goal, &effector.pin, &effector.fingersToward, &effector.fistToward})
                if (*point && (isHand(name) || lowerCase(name) == "gaze") && !effector.carried.value_or(false))
                    lower(**point);
        if (!isHand(pose.lead))
            continue;
        std::ranges::for_each(pose.spline, lower);
        std::ranges::for_each(pose.rail, lower);
        for (CameraSpec& camera : stance.cameras) {
            SurfaceSpec& surface = camera.views.at(actor.name).surface;
            std::ranges::for_each(surface.a, lower);
            std::ranges::for_each(surface.b, lower);
        }
    }
}

} // namespace sinew
