#include "editor/panels/widgets/theme.h"

#include <doctest/doctest.h>

namespace sinew {

TEST_CASE("the panels' scale follows the display, as far as the window has room") {
    CHECK(fittedScale(1, {1280, 720}) == 1);
    CHECK(fittedScale(1, {1920, 1080}) == 1);
    CHECK(fittedScale(1, {3840, 2160}) == 2.5F);
    CHECK(fittedScale(2, {2880, 1620}) == 2);
    CHECK(fittedScale(2, {1920, 1080}) == 1.5F);
    CHECK(fittedScale(1, {960, 540}) == 0.75F);
    CHECK(fittedScale(2, {0, 0}) == 0.75F);
}

} // namespace sinew
