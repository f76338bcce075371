#pragma once

#include <nlohmann/json.hpp>

namespace sinew {

// Keys keep their order, and numbers are floats, so 0.3 is written as 0.3 and read back to the bit.
using Json =
    nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;

constexpr size_t deepestJson = 64;

struct JsonRules {
    bool typedByHand = false; // Comments are allowed, and a key that is given twice is refused.
    size_t mostValues = 8'000'000;
};

// Reads the text without building anything. Throws InputError for bad syntax, or for too deep or too large a document.
void screenJson(std::string_view text, const JsonRules& rules);

// Allows comments and a byte-order mark. Throws InputError for bad syntax, a repeated key or too deep a nesting.
Json parseJson(std::string_view text);

// The parser's message without its error code.
std::string jsonProblem(const std::exception& error);

std::string compactJson(const Json& json);

// A key or an item a line, but a short list of numbers on one.
std::string tidyJson(const Json& json);

} // namespace sinew
