#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sinew {

std::string_view trim(std::string_view text);
std::string lowerCase(std::string_view text);

// The whole text as a finite number with a decimal point, in any locale.
std::optional<double> parseNumber(std::string_view text);

// true, on, yes or 1, and their opposites, in any case.
std::optional<bool> parseToggle(std::string_view text);

} // namespace sinew
