#pragma once

#include "analysis/review.h"
#include "editor/panels/request.h"
#include "editor/panels/widgets.h"

namespace sinew {

// The changed take beside its original over the loop: a table, a plot of one of its rows, and what to do with it.
class ComparisonBar {
public:
    void draw(const Area& area, const Review& review, Requests& requests);

private:
    void drawTable(const Review& review);

    std::optional<Measure> plotted;
};

} // namespace sinew
