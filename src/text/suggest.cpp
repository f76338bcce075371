#include "text/suggest.h"
#include "text/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

constexpr size_t longestCompared = 80;
constexpr size_t mostListed = 12;

size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= b.size(); ++i) {
            const size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
    if (known.empty())
        return "; there are none";
    const std::string typed = lowerCase(word.substr(0, longestCompared));
    const auto distance = [&](const std::string& candidate) {
        const std::string name = lowerCase(candidate.substr(0, longestCompared));
        return name.ends_with('.' + typed) ? 1 : editDistance(typed, name); // "mass" is near "hip.mass".
    };
    const std::string& nearest = *std::ranges::min_element(known, {}, distance);
    if (distance(nearest) > std::max<size_t>(1, typed.size() / 2) && known.size() <= mostListed)
        return fmt::format("; choose from: {}", fmt::join(known, ", "));
    return fmt::format("; did you mean \"{}\"?", nearest);
}

} // namespace sinew
