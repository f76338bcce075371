#pragma once

#include "model/model.h"

namespace sinew {

// A captured clip often starts with one frame of a T-pose, which would flash at each loop. If the body jumps by more
// than `minJump`, in the model's units, from the first key to the second and then moves on as usual, this gives the
// first key the second's values. Returns whether it did.
bool dropCalibrationFrame(const Skeleton& skeleton, float minJump, Clip& clip);

} // namespace sinew
