#include "formats/file/json.h"

#include "motion/core/input_error.h"

#include <fmt/format.h>

#include <set>

namespace sinew {
namespace {

constexpr size_t maxKeys = 4096; // In one object; an ordered object's lookup takes linear time.

// A SAX handler that enforces JsonRules. The parser's own callback takes quadratic time over a list of objects.
class JsonValidator : public nlohmann::json_sax<Json> {
public:
    explicit JsonValidator(const JsonRules& jsonRules) : rules(jsonRules) {}

    bool null() override { return count(); }
    bool boolean(bool) override { return count(); }
    bool number_integer(std::int64_t) override { return count(); }
    bool number_unsigned(std::uint64_t) override { return count(); }
    bool number_float(float, const std::string&) override { return count(); }
    bool string(std::string&) override { return count(); }
    bool binary(Json::binary_t&) override { return count(); }
    bool start_object(size_t) override { return open(); }
    bool start_array(size_t) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        if (rules.typedByHand && !keys.back().insert(name).second)
            throw InputError(fmt::format("the key {} is given twice in one object", compactJson(name)));
        if (keys.back().size() > maxKeys)
            throw InputError(fmt::format("an object has more than {} keys", maxKeys));
        return true;
    }

    bool parse_error(size_t, const std::string&, const Json::exception& error) override {
        throw InputError("not valid JSON:" + jsonProblem(error));
    }

private:
    bool count() {
        if (++values > rules.mostValues)
            throw InputError(fmt::format("the JSON has more than the limit of {} values", rules.mostValues));
        return true;
    }
    bool open() {
        if (keys.size() == maxJsonDepth)
            throw InputError(fmt::format("the JSON is nested more than {} deep", maxJsonDepth));
        keys.emplace_back();
        return count();
    }
    bool close() {
        keys.pop_back();
        return true;
    }

    JsonRules rules;
    size_t values = 0;
    std::vector<std::set<std::string>> keys; // Of each object or list that is open.
};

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

void screenJson(std::string_view text, const JsonRules& rules) {
    JsonValidator validator(rules);
    Json::sax_parse(text, &validator, Json::input_format_t::json, true, rules.typedByHand);
}

Json parseJson(std::string_view text) {
    screenJson(text, {.typedByHand = true});
    return Json::parse(text, nullptr, true, true);
}

std::string jsonProblem(const std::exception& error) {
    const std::string_view message = error.what();
    return std::string(message.substr(message.find(']') + 1, 240));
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
