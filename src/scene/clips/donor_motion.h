#pragma once

#include "scene/clips/performer.h"

namespace sinew {

// A clip on the rig that it was made for, brought to where an actor plays: over the origin, facing forward, and with
// its planted feet flat at the height that they have at rest.
class DonorMotion {
public:
    // `rig` was made from `file`, which has the clip. All three must outlive this.
    DonorMotion(const Performer& rig, const Model& file, const Clip& played, int frames);

    void seek(int frame); // The frames are evenly spaced from the clip's start to its end.

    [[nodiscard]] const Pose& pose() const { return present; }
    [[nodiscard]] quat turnOf(int joint) const { return facings[joint].rotation(present); } // From rest.

private:
    void centre();
    void findGround();

    const Performer& donor;
    const Clip& clip;
    Pose fileRest;
    Pose present;
    Skeleton placed;             // Its `toActor` is that of the present frame.
    std::vector<Facing> facings; // For each joint.
    std::vector<vec4> roots;     // For each frame, what is taken out: a position and, in w, a heading in radians.
};

} // namespace sinew
