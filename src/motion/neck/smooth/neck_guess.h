#pragma once

#include "motion/neck/smooth/neck_problem.h"

namespace sinew {

// Swings that take the tip near the target with nearly the least bending, in closed form. The neck bows sideways to
// take up its slack; `bowSide` is a unit vector across its length, with (1, 0) the side that bends least.
// Returns the force on the tip that such a pose takes, where it is large.
vec3 guessSwings(const NeckProblem& problem, vec3 target, vec2 bowSide, PerBone<vec2>& swings);

} // namespace sinew
