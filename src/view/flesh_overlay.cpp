#include "view/flesh_overlay.h"

#include "view/overlays.h"
#include "view/pen.h"

namespace sinew {
namespace {

const vec4 fleshColour{1, 0.45F, 0.8F, 0.75F};
const vec4 solidPropColour{0.85F, 0.85F, 0.85F, 0.7F};
const vec4 touchColour{1, 0.2F, 0.15F, 1};
constexpr float touchGap = 0.01F; // Metres within which two capsules count as touching.

struct CapsuleGroup {
    int actor = -1; // Whose flesh it is, or who holds it; -1 for any other prop.
    bool isFlesh = false;
    std::vector<Capsule> capsules;

    [[nodiscard]] Bounds bounds() const {
        Bounds box{vec3(INFINITY), vec3(-INFINITY)};
        for (const Capsule& capsule : capsules)
            box = {glm::min(box.min, glm::min(capsule.from, capsule.to) - capsule.radius - touchGap),
                   glm::max(box.max, glm::max(capsule.from, capsule.to) + capsule.radius)};
        return box;
    }
};

// The actors come first.
std::vector<CapsuleGroup> solidGroups(const PosedFrame& posed) {
    std::vector<CapsuleGroup> groups;
    groups.reserve(posed.frame.actors.size());
    for (int actor = 0; actor < std::ssize(posed.frame.actors); ++actor)
        groups.push_back({actor, true, posed.flesh(actor)});
    for (const Prop& prop : posed.scene.props) {
        if (!posed.shows(prop) || (prop.anchor.slot >= 0 && !prop.spec.swing)) // Prey and loose props stop nothing.
            continue;
        CapsuleGroup& group = groups.emplace_back(CapsuleGroup{prop.anchor.actor});
        for (const Capsule& collider : prop.colliders)
            group.capsules.push_back(collider.transformed(posed.place(prop.anchor).matrix()));
    }
    return groups;
}

void addTouchesBetween(const CapsuleGroup& first, const CapsuleGroup& second, std::vector<vec3>& points) {
    for (const Capsule& a : first.capsules)
        for (const Capsule& b : second.capsules)
            if (const vec3 onAxis = glm::mix(a.from, a.to, nearestShare(a.from, a.to, b));
                b.distance(onAxis) < a.radius + touchGap)
                points.push_back(glm::mix(onAxis, b.nearest(onAxis), a.radius / (a.radius + b.radius)));
}

} // namespace

std::vector<vec3> touchPoints(const PosedFrame& posed) {
    const std::vector<CapsuleGroup> groups = solidGroups(posed);
    std::vector<Bounds> boxes(groups.size());
    std::ranges::transform(groups, boxes.begin(), &CapsuleGroup::bounds);
    std::vector<vec3> points;
    for (size_t first = 0; first < groups.size(); ++first)
        for (size_t second = first + 1; second < groups.size(); ++second)
            if (groups[first].actor != groups[second].actor &&
                glm::all(glm::lessThan(glm::max(boxes[first].min, boxes[second].min),
                                       glm::min(boxes[first].max, boxes[second].max))))
                addTouchesBetween(groups[first], groups[second], points);
    return points;
}

// Most of a capsule lies under the skin, so it is drawn over the mesh.
void addFleshOverlay(const PosedFrame& posed, Overlay& overlay) {
    for (const CapsuleGroup& group : solidGroups(posed))
        for (const Capsule& capsule : group.capsules)
            addCapsule(capsule, group.isFlesh ? fleshColour : solidPropColour, overlay.onTop, 0.6F);
    const Transform world;
    for (const vec3 point : touchPoints(posed))
        Pen{world, overlay.onTop}.dot(point, touchColour, 5);
}

} // namespace sinew
