#pragma once

#include "motion/core/skeleton.h"

namespace sinew {

// A joint's name without what exporters add: "mixamorig1:LeftUpLeg.001" is "upleg" on the left.
struct PlainName {
    std::string word;    // The remaining words, in lower case and joined.
    std::string side;    // "left_", "right_" or nothing.
    bool helper = false; // Whether its name marks it as a twist or control joint.
};

// One for each joint.
std::vector<PlainName> plainNames(const Skeleton& skeleton);

} // namespace sinew
