#pragma once

#include "analysis/classic_study.h"
#include "render/draw_list.h"

namespace sinew {

// The neck before a step in white and after it in the step's colour, with the bite point's path so far.
void addStudyOverlay(const ClassicStudy& study, size_t step, const Transform& root, Overlay& overlay);

} // namespace sinew
