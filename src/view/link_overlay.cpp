#include "view/link_overlay.h"

#include "scene/links/pulls.h"
#include "view/pen.h"

namespace sinew {

void addLinkOverlay(const PosedFrame& posed, Overlay& overlay) {
    const vec4 colour{0.85F, 0.55F, 1, 1};
    const Transform world;
    const Pen pen{world, overlay.onTop};
    for (const Link& link : posed.scene.links) {
        if (link.effector == noEffector || !isInForce(link, posed.scene, posed.frame))
            continue;
        const vec3 from = posed.effector(link.actor, link.effector);
        const vec3 to = posed.place(link.anchor).translation;
        pen.line(from, to, colour, 1.2F);
        pen.dot(from, colour, 3.5F);
        pen.ring(to, colour, 10);
    }
}

} // namespace sinew
