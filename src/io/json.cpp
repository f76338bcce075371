#include "io/json.h"

#include "motion/input_error.h"

#include <fmt/format.h>

#include <set>

namespace sinew {
namespace {

constexpr size_t mostKeys = 4096; // In one object. An ordered object finds a key by searching.

void appendTidy(const Json& json, size_t indent, std::string& text) {
    if (json.is_primitive() || json.empty()) {
        const bool whole =
            json.is_number_float() && std::abs(json.get<float>()) < 1e7F && std::fmod(json.get<float>(), 1.0F) == 0;
        text += whole ? std::to_string(json.get<int>()) : compactJson(json);
        return;
    }
    const bool oneLine = json.is_array() && json.front().is_primitive();
    const auto breakLine = [&](size_t spaces) { text += oneLine ? "" : '\n' + std::string(spaces, ' '); };
    text += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin())
            text += oneLine ? ", " : ",";
        breakLine(indent + 2);
        if (json.is_object())
            text += compactJson(item.key()) + ": ";
        appendTidy(*item, indent + 2, text);
    }
    breakLine(indent);
    text += json.is_array() ? ']' : '}';
}

} // namespace

Json parseJson(std::string_view text) {
    std::vector<std::set<std::string>> keys; // Of each object that is open.
    const auto watch = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > deepestJson)
            throw InputError(fmt::format("the JSON is nested more than {} deep", deepestJson));
        if (event == Json::parse_event_t::object_start)
            keys.emplace_back();
        else if (event == Json::parse_event_t::object_end)
            keys.pop_back();
        else if (event == Json::parse_event_t::key && !keys.back().insert(parsed.get<std::string>()).second)
            throw InputError(fmt::format("the key {} is given twice in one object", compactJson(parsed)));
        else if (event == Json::parse_event_t::key && keys.back().size() > mostKeys)
            throw InputError(fmt::format("an object has more than {} keys", mostKeys));
        return true;
    };
    try {
        return Json::parse(text, watch, true, true);
    } catch (const Json::exception& error) {
        throw InputError(jsonProblem(error));
    }
}

std::string jsonProblem(const std::exception& error) {
    const std::string_view message = error.what();
    return fmt::format("not valid JSON:{}", message.substr(message.find(']') + 1, 240));
}

std::string compactJson(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace); // A file's name need not be UTF-8.
}

std::string tidyJson(const Json& json) {
    std::string text;
    appendTidy(json, 0, text);
    return text + '\n';
}

} // namespace sinew
