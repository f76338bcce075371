#pragma once

#include <nlohmann/json.hpp>

namespace sinew {

// Keys keep their order. Numbers are 32-bit floats, so 0.3 is written as 0.3 and reads back exactly.
using Json =
    nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;

constexpr size_t maxJsonDepth = 64;

struct JsonRules {
    bool typedByHand = false; // Comments are allowed, and a key that is given twice is refused.
    size_t mostValues = 8'000'000;
};

// Validates the text without building a document. Throws InputError for bad syntax, or for too deep or too large a
// document.
void screenJson(std::string_view text, const JsonRules& rules);

// Allows comments and a byte-order mark. Throws InputError for bad syntax, a repeated key or too deep a nesting.
Json parseJson(std::string_view text);

// The parser's message without its error code.
std::string jsonProblem(const std::exception& error);

std::string compactJson(const Json& json);

// Indented, with one key or item on each line, except that a list of plain values stays on one line.
std::string tidyJson(const Json& json);

} // namespace sinew
