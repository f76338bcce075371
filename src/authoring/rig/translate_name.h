#pragma once

#include <string>
#include <string_view>

namespace sinew {

// A joint's name, in UTF-8, with the Japanese and Chinese words for parts of the body put into English: "左ひじ" gives
// the words "left" and "elbow". MikuMikuDance's models name every joint so. Any other name is returned as it is.
std::string translatedName(std::string_view name);

} // namespace sinew
