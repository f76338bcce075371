#pragma once

#include "editor/panels/widgets/viewport_handles.h"
#include "motion/core/pose.h"

namespace sinew {

// Chooses one joint of a skeleton: from a tree that can be searched, or by its dot in the picture.
class JointPicker {
public:
    // Both return the joint that was clicked, or noJoint. `marked` is shown as chosen.
    int drawTree(const Skeleton& skeleton, int marked);
    int drawDots(const Projection& projection, const Skeleton& skeleton, const Pose& pose, int marked,
                 std::span<const int> withRoles);

    void reset() { *this = {}; } // The search box then takes the keys, when it is next drawn.

private:
    std::string search;
    bool fresh = true;
    int hoveredInTree = noJoint;
    int scrolledTo = noJoint;
};

// The joint's name, or a placeholder if it has none.
std::string jointLabel(const Skeleton& skeleton, int joint);

} // namespace sinew
