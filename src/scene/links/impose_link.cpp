#include "scene/links/impose_link.h"

namespace sinew {

Link imposeLink(const LinkSpec& stated, const Scene& scene, SceneSpec& spec) {
    const Link imposed = buildLink(stated, everyStance, spec, scene);
    for (int stance = 0; stance < std::ssize(spec.stances); ++stance)
        if (imposed.stance == everyStance || imposed.stance == stance)
            std::erase_if(spec.stances[stance].links, [&](const LinkSpec& own) {
                const Link link = buildLink(own, stance, spec, scene);
                return link.actor == imposed.actor && link.effector == imposed.effector;
            });
    spec.links.push_back(stated);
    return imposed;
}

} // namespace sinew
