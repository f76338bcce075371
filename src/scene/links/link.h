#pragma once

#include "scene/prop.h"

namespace sinew {

// What draws one effector toward an anchor in a tick: a link, or a grip on a prop that another hand leads.
struct Pull {
    int actor = 0;
    int effector = noEffector;
    Anchor anchor;
    float weight = 1;
    bool turns = false; // Whether a hand or a foot takes the anchor's rotation too.
    float standoff = 0; // Metres short of the anchor, on the line from the base of the effector's part.
    int bond = noBody;  // The body that it does not collide with meanwhile.
};

struct Link : Pull {
    int stance = everyStance;
    bool unlessDriven = false;
};

// Its effector is noEffector if the rig lacks the joints for it. Throws InputError.
Link buildLink(const LinkSpec& stated, int stance, const SceneSpec& spec, const Scene& scene);

// The scene's links, and then each stance's. Throws InputError with the path of the field at fault.
std::vector<Link> buildLinks(const SceneSpec& spec, const Scene& scene);

// Reads ACTOR:EFFECTOR=OTHER:JOINT or ACTOR:EFFECTOR=PROP, and checks it against the scene. Throws InputError.
LinkSpec parseLink(std::string_view text, const SceneSpec& spec, const Scene& scene);

} // namespace sinew
