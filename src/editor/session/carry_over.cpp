#include "editor/session/carry_over.h"

namespace sinew {
namespace {

constexpr float maxSmoothShift = 0.1F; // Metres. A link that changes by less, as in a drag, needs no blend.
constexpr float maxSmoothTurn = 0.5F;  // Radians.

bool haveSameEnds(const Link& a, const Link& b) {
    return a.actor == b.actor && a.effector == b.effector && a.anchor.actor == b.anchor.actor &&
           a.anchor.joint.joint == b.anchor.joint.joint && a.anchor.slot == b.anchor.slot;
}

float shiftBetween(const Link& a, const Link& b) {
    return glm::distance(a.anchor.offset.translation, b.anchor.offset.translation) + std::abs(a.standoff - b.standoff);
}

bool isJump(const Link& a, const Link& b) {
    return shiftBetween(a, b) > maxSmoothShift || a.turns != b.turns ||
           std::abs(glm::dot(a.anchor.offset.rotation, b.anchor.offset.rotation)) < std::cos(maxSmoothTurn / 2);
}

// The link of the present stance that `old` has become, among those that have no fade yet; -1 if there is none.
int successorOf(const Link& old, std::span<const Link> links, int stance, std::span<const float> fades) {
    int found = -1;
    for (int index = 0; index < std::ssize(links); ++index)
        if (const Link& link = links[index]; fades[index] == 0 && haveSameEnds(old, link) &&
                                             (link.stance == everyStance || link.stance == stance) &&
                                             (found < 0 || shiftBetween(old, link) < shiftBetween(old, links[found])))
            found = index;
    return found;
}

} // namespace

void carryOver(const Scene& before, const Scene& after, World& world) {
    std::vector<float> fades(after.links.size());
    for (size_t index = 0; index < std::min(before.links.size(), world.linkFades.size()); ++index) {
        if (world.linkFades[index] == 0)
            continue;
        const Link& old = before.links[index];
        const int next = successorOf(old, after.links, world.frame.selected.stance, fades);
        if (next >= 0)
            fades[next] = world.linkFades[index];
        if (next < 0 || isJump(old, after.links[next]))
            fadeFromPresentPose(world.actors[old.actor].state);
    }
    world.linkFades = std::move(fades);
    for (size_t index = 0; index < world.actors.size(); ++index)
        world.actors[index].state.solids.resize(after.actors[world.frame.actors[index].source].flesh.size());
}

} // namespace sinew
