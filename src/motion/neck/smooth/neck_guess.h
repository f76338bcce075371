#pragma once

#include "motion/neck/smooth/neck_problem.h"

namespace sinew {

// The solver's first guess, in closed form: swings inside the limits that take the tip near the target with nearly the
// least bending. For a near target the neck bows out sideways. `bowSide` is a unit vector that says to which side:
// (1, 0) is in the plane of the turn, on the side that bends least, and (0, 1) is at right angles to that plane.
// Returns an estimate of the force on the tip if the neck is taut, and zero otherwise.
vec3 guessSwings(const NeckProblem& problem, vec3 target, vec2 bowSide, PerBone<vec2>& swings);

} // namespace sinew
