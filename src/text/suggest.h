#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sinew {

// The end of a message about an unknown word: `; did you mean "x"?`, or the words that there are if none is near.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

} // namespace sinew
