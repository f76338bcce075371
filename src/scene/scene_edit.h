#pragma once

#include "scene/params.h"
#include "scene/scene_spec.h"

namespace sinew {

// A copy of a scene's description, and the changes that an editor makes to what is selected in it.
struct SceneEdit {
    SceneSpec spec;
    Selection selected;

    StanceSpec& stance() { return spec.stances[selected.stance]; }
    CameraSpec& camera() { return stance().cameras[selected.camera]; }
    ViewSpec& view() { return camera().views.at(spec.actors[selected.actor].name); }
    PoseSpec& pose() { return stance().poses[spec.actors[selected.actor].name]; }
    BodyStance& body() { return pose().body ? *pose().body : pose().body.emplace(); }

    // Each selects what it makes. The last stance, and a stance's last camera, cannot be deleted.
    void addStance(); // With the present clips and cameras, and nothing else.
    void copyStance();
    void deleteStance();
    void addCamera(vec3 eye, vec3 lookAt); // With a flat surface that faces it, where the present one is.
    void copyCamera();
    void deleteCamera();

    void flipAxis(ControlAxis axis);
    void swapAxes();
};

// Adds a point on the curve halfway to the next, or beyond an open curve's end. Returns its index.
int insertPointAfter(int index, bool closed, std::vector<vec3>& points);

} // namespace sinew
