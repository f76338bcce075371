#pragma once

#include "analysis/classic_study.h"
#include "ui/request.h"
#include "ui/widgets.h"

namespace sinew {

// Two rows: what the step in view added, and the controls.
void drawStudyBar(const Area& area, const ClassicStudy& study, StudyCursor cursor, Requests& requests);

} // namespace sinew
