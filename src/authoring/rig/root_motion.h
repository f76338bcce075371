#pragma once

#include "model/model.h"

namespace sinew {

// A base clip loops under goals that are in actor space, so one that walks away would leave them behind and then jump
// back. If the clip ends with `body` at least `minTravel` from where it began, and as high, this takes that travel out
// at an even rate, which leaves the bob and the sway. `up` is a unit vector, and all is in the model's space and units.
// Returns whether the clip was changed.
bool keepInPlace(const Skeleton& skeleton, int body, vec3 up, float minTravel, Clip& clip);

} // namespace sinew
