#include "scene/props/handling.h"

#include "motion/core/input_error.h"
#include "scene/actor_builder.h"
#include "scene/scene_checks.h"

#include <fmt/format.h>

namespace sinew {
namespace {

constexpr size_t maxHandles = 16;
constexpr size_t maxLooseProps = 256;
constexpr float minLooseRadius = 1e-4F; // Metres.
constexpr float stoopShare = 0.62F;     // Of the shoulder's height.

Capsule handleInMetres(const HandleSpec& handle, float scale) {
    return {handle.from * scale, handle.to.value_or(handle.from) * scale, handle.radius * scale};
}

void addHandsOf(int index, const Scene& scene, Handling& handling) {
    const Actor& actor = scene.actors[index];
    for (const LimbPart& arm : actor.limbs) {
        if (arm.type != LimbType::Arm)
            continue;
        const vec3 shoulder = actor.rest.position(arm.limb.upper);
        Hand hand{index,
                  arm.effector,
                  {index, arm.end},
                  handRigOf(actor, arm).palm,
                  arm.limb.length,
                  shoulder,
                  arm.onTrunk ? stoopShare * std::max(shoulder.y, 0.0F) : 0};
        hand.fixed.resize(actor.stances.size());
        handling.hands.push_back(std::move(hand));
    }
}

void checkHandle(const HandleSpec& handle, const PropSpec& prop, const std::string& path) {
    checkPoint(handle.from, path + ".from");
    checkPoint(handle.to.value_or(handle.from), path + ".to");
    if (!(handle.radius > 0 && handle.radius * prop.scale <= 100))
        throw InputError(path + ".radius: must be above zero, and at most 100 m");
    if (handle.fingers) {
        checkPoint(*handle.fingers, path + ".fingers");
        const vec3 axis = directionOr(handle.to.value_or(handle.from) - handle.from, vec3(0));
        if (glm::length(across(directionOr(*handle.fingers, vec3(0)), axis)) < 0.01F)
            throw InputError(path + ".fingers: must be a direction across the handle");
    }
    if (handle.actor.empty() != handle.hand.empty())
        throw InputError(path + ": needs both an actor and a hand, or neither");
    if (!handle.actor.empty() && !prop.loose)
        throw InputError(path + ".actor: is only for a loose prop");
}

void checkHandles(const PropSpec& prop, const std::string& path) {
    if (prop.handles.size() > maxHandles)
        throw InputError(fmt::format("{}.handles: a prop has {} at most", path, maxHandles));
    for (size_t index = 0; index < prop.handles.size(); ++index)
        checkHandle(prop.handles[index], prop, fmt::format("{}.handles[{}]", path, index));
    if (!prop.loose && !prop.heldBy && !prop.handles.empty())
        throw InputError(path + ".handles: are only for a prop that is loose or has held_by");
    if (prop.passTime && !(prop.loose && *prop.passTime >= 0.1F))
        throw InputError(path + ".pass_time: is only for a loose prop, and must be at least 0.1 s");
    if (!prop.loose)
        return;
    if (prop.handles.empty())
        throw InputError(path + ".loose: needs a handle");
    if (prop.heldBy || prop.swing || prop.showsCut)
        throw InputError(path + ".loose: does not go with held_by, swing or shows_cut");
}

void fixToHand(const Prop& prop, Handling& handling) {
    for (Hand& hand : handling.hands)
        for (int stance = 0; stance < std::ssize(hand.fixed); ++stance) {
            if (hand.actor != prop.anchor.actor || hand.wrist.joint.joint != prop.anchor.joint.joint ||
                !prop.isIn(stance))
                continue;
            std::vector<Capsule>& held = hand.fixed[stance] ? *hand.fixed[stance] : hand.fixed[stance].emplace();
            for (const HandleSpec& handle : prop.spec.handles)
                held.push_back(handleInMetres(handle, prop.spec.scale).transformed(prop.anchor.offset.matrix()));
        }
}

// noHand too for one that the actor's rig lacks.
int statedHolder(const HandleSpec& handle, const SceneSpec& spec, const Scene& scene, const Handling& handling) {
    if (handle.actor.empty())
        return noHand;
    const int actor = findActor(spec, handle.actor);
    const int effector = effectorNamed(handle.hand, spec.actors[actor], scene.actors[actor]);
    for (int hand = 0; hand < std::ssize(handling.hands); ++hand)
        if (handling.hands[hand].actor == actor && handling.hands[hand].effector == effector)
            return hand;
    if (effector != noEffector)
        throw InputError(fmt::format("\"{}\" is not a hand", handle.hand));
    return noHand;
}

bool startsFull(int hand, const Prop& wanted, const Scene& scene, const Handling& handling) {
    const auto& fixed = handling.hands[hand].fixed;
    for (int stance = 0; stance < std::ssize(fixed); ++stance) {
        const auto fillsIt = [&](const LooseProp& other) {
            return scene.props[other.prop].isIn(stance) &&
                   std::ranges::count(other.handles, hand, &Handle::firstHolder) > 0;
        };
        if (wanted.isIn(stance) && (fixed[stance] || std::ranges::any_of(handling.props, fillsIt)))
            return true;
    }
    return false;
}

// Without colliders, its handles are its shape.
void addLooseProp(int index, const SceneSpec& spec, const Scene& scene, Handling& handling) {
    const Prop& prop = scene.props[index];
    std::vector<Capsule> solids = prop.colliders;
    for (const HandleSpec& handle : prop.colliders.empty() ? std::span(prop.spec.handles) : std::span<HandleSpec>())
        solids.push_back(handleInMetres(handle, prop.spec.scale));
    if (std::ranges::any_of(solids, [](const Capsule& solid) { return solid.radius < minLooseRadius; }))
        throw InputError("a loose prop's shape needs radii of at least 0.1 mm");
    if (handling.props.size() == maxLooseProps)
        throw InputError(fmt::format("a scene holds {} loose props at most", maxLooseProps));

    LooseProp& loose = handling.props.emplace_back(
        LooseProp{index, {prop.spec.position, prop.spec.rotation()}, RigidShape(std::move(solids))});
    for (const HandleSpec& handle : prop.spec.handles)
        inContext(fmt::format("handles[{}]", loose.handles.size()), [&] {
            const int holder = statedHolder(handle, spec, scene, handling);
            if (holder != noHand && startsFull(holder, prop, scene, handling))
                throw InputError(fmt::format(R"(the hand "{}" of "{}" is already full)", handle.hand, handle.actor));
            loose.handles.push_back({handleInMetres(handle, prop.spec.scale), handle.fingers, holder});
        });
}

// In the scene file. The client's props, which come first, have none.
std::vector<std::string> propPaths(const SceneSpec& spec, size_t count) {
    std::vector<std::string> paths;
    for (size_t index = 0; index < spec.props.size(); ++index)
        paths.push_back(fmt::format("props[{}]", index));
    for (size_t stance = 0; stance < spec.stances.size(); ++stance)
        for (size_t index = 0; index < spec.stances[stance].props.size(); ++index)
            paths.push_back(fmt::format("stances[{}].props[{}]", stance, index));
    paths.insert(paths.begin(), count - paths.size(), "");
    return paths;
}

} // namespace

Handling buildHandling(const SceneSpec& spec, const Scene& scene) {
    Handling handling;
    for (int actor = 0; actor < std::ssize(scene.actors); ++actor)
        addHandsOf(actor, scene, handling);
    const std::vector<std::string> paths = propPaths(spec, scene.props.size());
    for (size_t index = 0; index < scene.props.size(); ++index) {
        checkHandles(scene.props[index].spec, paths[index]);
        if (scene.props[index].spec.heldBy)
            fixToHand(scene.props[index], handling);
    }
    for (int index = 0; index < std::ssize(scene.props); ++index)
        if (scene.props[index].spec.loose)
            inContext(paths[index], [&] { addLooseProp(index, spec, scene, handling); });
    return handling;
}

bool HandlingState::fits(const Handling& handling) const {
    if (grips.size() != handling.hands.size() || props.size() != handling.props.size())
        return false;
    const auto isHandOrNone = [&](int hand) { return hand >= noHand && hand < std::ssize(grips); };
    for (const Grip& grip : grips) {
        const bool hasHandle = grip.prop >= 0 && grip.prop < std::ssize(props) && grip.handle >= 0 &&
                               grip.handle < std::ssize(handling.props[grip.prop].handles);
        if (!(hasHandle || (grip.prop == noLooseProp && !grip.holds)) || !isHandOrNone(grip.relieves) ||
            !(grip.duration > 0))
            return false;
    }
    for (int index = 0; index < std::ssize(props); ++index)
        if (const int leader = props[index].leader;
            !isHandOrNone(leader) || (leader != noHand && (grips[leader].prop != index || !grips[leader].holds)))
            return false;
    return true;
}

} // namespace sinew
