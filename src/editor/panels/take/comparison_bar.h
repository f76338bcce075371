#pragma once

#include "analysis/review.h"
#include "editor/commands/request.h"
#include "editor/panels/widgets/widgets.h"

namespace sinew {

// The changed take beside its original over the loop: a table, a plot of one of its rows, and what to do with it.
class ComparisonBar {
public:
    void draw(const Area& area, const Review& review, const Status& status, Requests& requests);

private:
    void drawTable(const Review& review);

    std::optional<Measure> plotted;
};

} // namespace sinew
