#include "scene/punches.h"

#include "motion/core/input_error.h"

#include <fmt/format.h>

namespace sinew {
namespace {

constexpr size_t maxPunches = 64; // Of one stance.

std::pair<int, int> stanceAndActor(const Link& punch) {
    return {punch.stance, punch.actor};
}

Link buildPunch(const PunchSpec& stated, int stance, const SceneSpec& spec, const Scene& scene) {
    const Link punch =
        buildLink({stated.actor, stated.effector, stated.to, stated.joint, stated.offset}, stance, spec, scene);
    if (punch.effector != noEffector &&
        scene.actors[punch.actor].effectors[punch.effector].kind != Effector::Kind::Hand)
        throw InputError(fmt::format("only a hand can punch, and \"{}\" is not one", stated.effector));
    return punch;
}

} // namespace

std::vector<Link> buildPunches(const SceneSpec& spec, const Scene& scene) {
    std::vector<Link> punches;
    for (int stance = 0; stance < std::ssize(spec.stances); ++stance) {
        const std::vector<PunchSpec>& stated = spec.stances[stance].punches;
        if (stated.size() > maxPunches)
            throw InputError(fmt::format("stances[{}].punches: has more than {} entries", stance, maxPunches));
        for (size_t index = 0; index < stated.size(); ++index)
            punches.push_back(inContext(fmt::format("stances[{}].punches[{}]", stance, index),
                                        [&] { return buildPunch(stated[index], stance, spec, scene); }));
    }
    std::erase_if(punches, [](const Link& punch) { return punch.effector == noEffector; }); // The rig lacks that arm.
    std::ranges::stable_sort(punches, {}, stanceAndActor);
    return punches;
}

void aimPunches(const Scene& scene, World& world) {
    for (size_t index = 0; index < scene.punches.size(); ++index)
        if (const Link& punch = scene.punches[index]; punch.stance == world.frame.selected.stance)
            world.punches[index] = {punch.effector, placeOf(punch.anchor, world).translation};
}

std::span<const Punch> punchesOf(int actor, const Scene& scene, const World& world) {
    const std::pair wanted(world.frame.selected.stance, actor);
    const auto first = std::ranges::lower_bound(scene.punches, wanted, {}, stanceAndActor);
    const auto last = std::ranges::upper_bound(scene.punches, wanted, {}, stanceAndActor);
    return std::span(world.punches).subspan(first - scene.punches.begin(), last - first);
}

} // namespace sinew
