#pragma once

#include "sim/scene.h"
#include "ui/request.h"
#include "ui/widgets.h"

namespace sinew {

// A control for every parameter of the scene, made from the parameter list.
class ParameterPanel {
public:
    // With `motionLocked`, only what is drawn can be changed.
    void draw(const Area& area, const Scene& scene, const Params& params, bool motionLocked, Requests& requests);

    void focusSearch() { searchWantsFocus = true; }

private:
    std::string search;
    bool searchWantsFocus = false;
};

} // namespace sinew
