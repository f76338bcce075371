#pragma once

#include "analysis/classic_study.h"
#include "editor/commands/request.h"
#include "editor/panels/widgets/widgets.h"

namespace sinew {

// Two rows: what the step in view added, and the controls.
void drawStudyBar(const Area& area, const ClassicStudy& study, StudyCursor& cursor, const Status& status,
                  Requests& requests);

} // namespace sinew
