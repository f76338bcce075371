#include "view/reach_overlay.h"

namespace sinew {

void addReachMap(const ReachMap& map, const Frame& frame, Overlay& overlay) {
    using enum ReachMap::Outcome;
    const Transform& root = frame.actors[map.actor].root;
    for (const ReachMap::Cell& cell : map.cells) {
        const vec3 colour = map.colourOf(cell);
        if (cell.outcome == InsideBody)
            continue;
        if (map.sides[0] == vec3(0)) {
            const vec3 place = root.point(cell.place);
            overlay.strokes.push_back({place,
                                       place,
                                       vec4(colour, cell.outcome == Missed ? 0.45F : 0.9F),
                                       {cell.outcome == Missed ? 1.4F : 3, 0}});
            continue;
        }
        for (const int corner : {0, 1, 2, 2, 1, 3}) {
            const vec2 side = 0.47F * vec2(corner % 2 == 0 ? -1 : 1, corner < 2 ? -1 : 1);
            overlay.fills.push_back({root.point(cell.place + side.x * map.sides[0] + side.y * map.sides[1]),
                                     vec4(colour, cell.outcome == Missed ? 0.25F : 0.38F)});
        }
    }
}

} // namespace sinew
