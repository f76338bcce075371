#pragma once

#include "analysis/classic_study.h"
#include "editor/panels/request.h"
#include "editor/panels/widgets.h"

namespace sinew {

// Two rows: what the step in view added, and the controls.
void drawStudyBar(const Area& area, const ClassicStudy& study, StudyCursor cursor, Requests& requests);

} // namespace sinew
