#include "formats/csv/input_csv.h"

#include "formats/csv/csv_table.h"
#include "motion/core/input_error.h"
#include "take/take.h"
#include "text/text.h"

namespace sinew {
namespace {

enum Column : size_t { Time, U, V, Strike };

constexpr double latestTime = 1e6;

bool isStrike(const CsvTable& table, const CsvTable::Row& row) {
    if (const auto word = parseToggle(row.cells[Strike]); word || row.cells[Strike].empty())
        return word.value_or(false);
    const double number = table.number(row, Strike);
    if (number != 0 && number != 1)
        table.refuse(row, Strike, "0 or 1");
    return number == 1;
}

float coordinate(const CsvTable& table, const CsvTable::Row& row, Column column) {
    const double value = table.number(row, column);
    if (value < -1e-6 || value > 1 + 1e-6)
        table.refuse(row, column, "from 0 to 1");
    return static_cast<float>(value);
}

} // namespace

InputScript::InputScript(const Path& path) {
    inContext(path.string(), [&] {
        const CsvTable table(path, {"time", "u", "v"}, {"strike"});
        double previous = 0;
        for (const CsvTable::Row& row : table.rows()) {
            const double time = table.number(row, Time);
            if (time < previous || time > latestTime)
                table.refuse(row, Time, "seconds from 0 to a million, and no earlier than the row above");
            previous = time;
            const bool strike = isStrike(table, row);
            if (strike) {
                // A click between ticks goes to the next; two in one tick take one tick each.
                const auto tick = static_cast<std::int64_t>(std::ceil(time * ticksPerSecond - 1e-4));
                strikeTicks.push_back(strikeTicks.empty() ? tick : std::max(tick, strikeTicks.back() + 1));
            }
            if (strike && row.cells[U].empty() && row.cells[V].empty())
                continue;
            times.push_back(time);
            pointers.emplace_back(coordinate(table, row, U), coordinate(table, row, V));
        }
        if (times.empty())
            throw InputError("no row gives u and v");
    });
}

TickInput InputScript::at(std::int64_t tick) const {
    const double time = secondsOf(tick);
    const auto next = static_cast<size_t>(std::ranges::upper_bound(times, time) - times.begin());
    vec2 pointer = pointers[next == 0 ? 0 : next - 1];
    if (next > 0 && next < times.size())
        pointer +=
            (pointers[next] - pointer) * static_cast<float>((time - times[next - 1]) / (times[next] - times[next - 1]));
    return {pointer, true, std::ranges::binary_search(strikeTicks, tick)};
}

} // namespace sinew
