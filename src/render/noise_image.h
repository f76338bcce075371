#pragma once

#include "model/model.h"

namespace sinew {

// The tiling pattern behind ripples, clouds, sand and the light on the seabed; shaders/lighting.glsl names its
// channels.
Image makeNoiseImage();

} // namespace sinew
