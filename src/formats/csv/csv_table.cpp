#include "formats/csv/csv_table.h"

#include "motion/core/input_error.h"
#include "text/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace sinew {
namespace {

constexpr size_t maxCsvBytes = 256 * megabyte;
constexpr size_t maxTitleLines = 100; // Above the header.

class RecordReader {
public:
    RecordReader(std::string_view text, char cellSeparator) : rest(text), separator(cellSeparator) {}

    // Skips blank rows and # comments.
    std::optional<CsvTable::Row> next() {
        while (!rest.empty()) {
            CsvTable::Row row = readRecord();
            if (!std::ranges::all_of(row.cells, &std::string::empty) && !row.cells[0].starts_with("# "))
                return row;
        }
        return std::nullopt;
    }

private:
    bool take(char letter) {
        const bool there = rest.starts_with(letter);
        rest.remove_prefix(there ? 1 : 0);
        return there;
    }

    CsvTable::Row readRecord() {
        CsvTable::Row row{line++, {""}};
        bool quoted = false;
        bool blank = true;
        while (!rest.empty()) {
            const char letter = rest.front();
            rest.remove_prefix(1);
            if (letter == '"' && (quoted ? !take('"') : blank)) {
                quoted = !quoted;
            } else if (!quoted && letter == separator) {
                row.cells.emplace_back();
                blank = true;
            } else if (!quoted && (letter == '\n' || letter == '\r')) {
                if (letter == '\r')
                    take('\n');
                break;
            } else {
                line += letter == '\n' ? 1 : 0;
                blank = blank && letter == ' ';
                row.cells.back() += letter;
            }
        }
        if (quoted)
            row.cells = {"a quote that is never closed"};
        for (std::string& cell : row.cells)
            cell = std::string(trim(cell));
        return row;
    }

    std::string_view rest;
    char separator;
    size_t line = 1;
};

// "Time (s)" becomes "time". Any other unit is kept, so that a column in milliseconds is not read as seconds.
std::string columnName(const std::string& cell) {
    std::string name = lowerCase(cell);
    for (const std::string_view unit : {"(s)", "[s]", "(m)", "[m]"})
        if (name.ends_with(unit))
            name.resize(name.size() - unit.size());
    return std::string(trim(name));
}

// The header's names, if one of the first rows has all that are required.
std::optional<std::vector<std::string>> findHeader(RecordReader& reader, const std::vector<std::string>& required) {
    for (auto row = reader.next(); row && row->line <= maxTitleLines; row = reader.next()) {
        std::ranges::transform(row->cells, row->cells.begin(), columnName);
        if (std::ranges::all_of(required,
                                [&](const std::string& name) { return std::ranges::count(row->cells, name) > 0; }))
            return row->cells;
    }
    return std::nullopt;
}

std::vector<CsvTable::Row> readBody(RecordReader& reader, const std::vector<std::string>& header,
                                    const std::vector<std::string>& names) {
    std::vector<size_t> columns;
    for (const std::string& name : names) {
        if (std::ranges::count(header, name) > 1)
            throw InputError(fmt::format("two columns are named {}", name));
        columns.push_back(std::ranges::find(header, name) - header.begin());
    }
    std::vector<CsvTable::Row> body;
    while (auto row = reader.next()) {
        while (row->cells.back().empty())
            row->cells.pop_back();
        if (row->cells.size() > header.size())
            throw InputError(
                fmt::format("line {} has {} cells under a header of {}; is a comma used as a decimal point?", row->line,
                            row->cells.size(), header.size()));
        CsvTable::Row& kept = body.emplace_back(CsvTable::Row{row->line});
        for (const size_t column : columns)
            kept.cells.push_back(column < row->cells.size() ? row->cells[column] : "");
    }
    if (body.empty())
        throw InputError("there are no rows under the header");
    return body;
}

} // namespace

CsvTable::CsvTable(const Path& path, const std::vector<std::string>& required, const std::vector<std::string>& optional)
    : names(required) {
    names.insert(names.end(), optional.begin(), optional.end());
    const std::string bytes = readFile(path, maxCsvBytes);
    if (bytes.find('\0') != std::string::npos)
        throw InputError("this is not UTF-8 text; save it as \"CSV UTF-8\"");
    const std::string_view text = std::string_view(bytes).substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    for (const char candidate : {',', ';', '\t'}) {
        RecordReader reader(text, candidate);
        if (const auto header = findHeader(reader, required)) {
            separator = candidate;
            body = readBody(reader, *header, names);
            return;
        }
    }
    throw InputError(fmt::format("no header row names the columns {}", fmt::join(required, ", ")));
}

double CsvTable::number(const Row& row, size_t column) const {
    std::string text = row.cells[column];
    // Spreadsheets that separate with semicolons write decimal commas. Elsewhere 1,234 could be either.
    const size_t comma = text.find(',');
    const bool mayBeThousands =
        comma != std::string::npos && text.size() == comma + 4 && !text.starts_with("0,") && !text.starts_with("-0,");
    if (comma != std::string::npos && (separator == ';' || !mayBeThousands))
        text[comma] = '.';
    if (const auto value = parseNumber(text))
        return *value;
    refuse(row, column, "a number such as 0.25");
}

void CsvTable::refuse(const Row& row, size_t column, std::string_view wanted) const {
    throw InputError(
        fmt::format("line {}: {} is \"{:.40}\", and must be {}", row.line, names[column], row.cells[column], wanted));
}

std::string csvCell(std::string_view text) {
    if (text.find_first_of(",\"\r\n") == std::string_view::npos)
        return std::string(text);
    std::string cell = "\"";
    for (const char letter : text)
        cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

} // namespace sinew
