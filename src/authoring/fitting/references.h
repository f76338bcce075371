#pragma once

#include "sandbox/sandbox_spec.h"

#include <functional>

// Keeping a scene's description whole while one of its actors loses or changes joints.
namespace sinew {

// Removes each item for which `mend`, which may change it, returns false.
template <class Item>
void keepIf(std::vector<Item>& items, auto&& mend) {
    std::vector<Item> kept;
    for (Item& item : items)
        if (mend(item))
            kept.push_back(std::move(item));
    items = std::move(kept);
}

// Calls `keep` with each reference that a prop, prey, a link or a punch makes to a joint of the actor, which it may
// change. What made the reference is removed if that returns false.
void keepJointsOf(const std::string& actor, SandboxSpec& scene, const std::function<bool(std::string& joint)>& keep);

// Removes the views, goals, leads, links and punches of each part that is in `before`, and that the actor no longer
// has.
void forgetLostParts(const PartSpecs& before, const ActorSpec& actor, SandboxSpec& scene);

} // namespace sinew
