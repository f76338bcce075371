#pragma once

#include "formats/file/json.h"
#include "motion/core/input_error.h"
#include "motion/core/math.h"
#include "text/suggest.h"
#include "text/text.h"

#include <fmt/format.h>

#include <variant>

#include <utility>

// JSON for any struct with a `fields` list, and for what such structs hold. An enum goes by its `namesOf`, which are in
// lower case, and is read in any case.
namespace sinew {

template <class T>
concept JsonOptional = requires(T value) {
    value.has_value();
};
template <class T>
concept JsonScalar = std::is_same_v<T, std::variant<bool, float, std::string>>;

template <class T>
concept JsonMap = requires {
    typename T::mapped_type;
};
template <class T>
concept JsonList = requires(T value) {
    value.resize(0);
}
&&!std::is_same_v<T, std::string>;
template <class T>
concept JsonArray = requires {
    std::tuple_size<T>::value;
}; // Zeros at its end are left out.
template <class T>
concept JsonVector = requires(T value) {
    value.x;
}; // Quaternions too, as x, y, z, w.

template <JsonVector Vector>
auto& componentOf(Vector& vector, int index) {
    if constexpr (requires { vector.w; })
        return index == 0 ? vector.x : index == 1 ? vector.y : index == 2 ? vector.z : vector.w;
    else
        return vector[index];
}

template <class T>
Json toJson(const T& value) {
    Json json;
    if constexpr (std::is_enum_v<T>) {
        json = std::string(namesOf(value)[static_cast<size_t>(value)]);
    } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
        json = value;
    } else if constexpr (JsonScalar<T>) {
        std::visit([&](const auto& held) { json = held; }, value);
    } else if constexpr (JsonOptional<T>) {
        if (value)
            json = toJson(*value);
    } else if constexpr (JsonVector<T>) {
        for (int index = 0; index < T::length(); ++index)
            json.push_back(componentOf(value, index));
    } else if constexpr (JsonList<T>) {
        json = Json::array();
        for (const auto& item : value)
            json.push_back(toJson(item));
    } else if constexpr (JsonArray<T>) {
        const auto last = std::find_if(value.rbegin(), value.rend(),
                                       [](const auto& item) { return item != typename T::value_type(0); });
        json = toJson(std::vector(value.begin(), last.base()));
    } else if constexpr (JsonMap<T>) {
        json = Json::object();
        for (const auto& [key, item] : value)
            json[key] = toJson(item);
    } else {
        json = Json::object();
        T::fields(value, [&](const char* key, const auto& field) {
            if (Json item = toJson(field);
                (!item.empty() && item != Json("")) || JsonArray<std::remove_cvref_t<decltype(field)>>)
                json[key] = std::move(item);
        });
    }
    return json;
}

// The path from a document's root to a value. It becomes text only for a message.
struct JsonPlace {
    const JsonPlace* parent = nullptr;
    std::string_view key;
    size_t index = 0;

    [[nodiscard]] std::string text() const {
        const std::string above = parent != nullptr ? parent->text() : "";
        if (key.empty())
            return parent != nullptr ? fmt::format("{}[{}]", above, index) : "";
        return fmt::format("{}{}{}", above, above.empty() ? "" : ".", key);
    }
    [[noreturn]] void refuse(std::string_view reason) const {
        const std::string path = text();
        throw InputError(fmt::format("{}{}{}", path, path.empty() ? "" : ": ", reason));
    }
    void expect(bool holds, std::string_view wanted, const Json& found) const {
        if (!holds)
            refuse(fmt::format("expected {}, found {:.60}", wanted, compactJson(found)));
    }
};

template <class T>
void fromJson(const Json& json, T& value, const JsonPlace& place = {});

template <class T>
void structFromJson(const Json& json, T& value, const JsonPlace& place) {
    place.expect(json.is_object(), "an object", json);
    size_t used = 0;
    T::fields(value, [&](const char* key, auto& field) {
        if (const auto found = json.find(key); found != json.end()) {
            fromJson(*found, field, {&place, key});
            ++used;
        }
    });
    if (used == json.size())
        return;
    std::vector<std::string> keys;
    T::fields(value, [&](const char* key, auto&) { keys.emplace_back(key); });
    for (const auto& item : json.items())
        if (std::ranges::find(keys, item.key()) == keys.end())
            place.refuse(fmt::format("unknown key \"{}\"{}", item.key(), suggestion(item.key(), keys)));
}

// What the JSON leaves out keeps its value. Throws InputError with the path of the value at fault.
template <class T>
void fromJson(const Json& json, T& value, const JsonPlace& place) {
    if constexpr (std::is_enum_v<T>) {
        const auto names = namesOf(value);
        const auto found =
            json.is_string() ? std::ranges::find(names, lowerCase(json.get<std::string>())) : names.end();
        if (found == names.end())
            place.expect(false, fmt::format("one of {}", fmt::join(names, ", ")), json);
        value = static_cast<T>(found - names.begin());
    } else if constexpr (std::is_same_v<T, bool>) {
        place.expect(json.is_boolean(), "true or false", json);
        value = json.get<bool>();
    } else if constexpr (std::is_integral_v<T>) {
        constexpr float maxExact = 1 << 24; // A float holds every whole number up to this.
        if (json.is_number_float() && std::abs(json.get<float>()) <= maxExact &&
            std::fmod(json.get<float>(), 1.0F) == 0)
            return fromJson(Json(json.get<std::int64_t>()), value, place);
        place.expect(json.is_number_unsigned() ? std::in_range<T>(json.get<std::uint64_t>())
                                               : json.is_number_integer() && std::in_range<T>(json.get<std::int64_t>()),
                     "a whole number", json);
        value = json.get<T>();
    } else if constexpr (std::is_same_v<T, float>) {
        place.expect(json.is_number(), "a number", json);
        value = json.get<float>();
    } else if constexpr (std::is_same_v<T, std::string>) {
        place.expect(json.is_string(), "text in quotes", json);
        value = json.get<std::string>();
    } else if constexpr (JsonScalar<T>) {
        place.expect(json.is_primitive() && !json.is_null(), "a number, a name, true or false", json);
        value = json.is_number()    ? T(json.get<float>())
                : json.is_boolean() ? T(json.get<bool>())
                                    : T(json.get<std::string>());
    } else if constexpr (JsonOptional<T>) {
        value.reset();
        if (!json.is_null())
            fromJson(json, value.emplace(), place);
    } else if constexpr (JsonVector<T>) {
        if (!json.is_array() || std::ssize(json) != T::length())
            place.expect(false, fmt::format("a list of {} numbers", T::length()), json);
        for (size_t index = 0; index < json.size(); ++index)
            fromJson(json[index], componentOf(value, static_cast<int>(index)), {&place, "", index});
    } else if constexpr (JsonList<T>) {
        place.expect(json.is_array(), "a list", json);
        value.resize(json.size());
        for (size_t index = 0; index < json.size(); ++index)
            fromJson(json[index], value[index], {&place, "", index});
    } else if constexpr (JsonArray<T>) {
        std::vector<typename T::value_type> items;
        fromJson(json, items, place);
        place.expect(items.size() <= value.size(), "a shorter list", json);
        value.fill(typename T::value_type(0));
        std::ranges::copy(items, value.begin());
    } else if constexpr (JsonMap<T>) {
        place.expect(json.is_object(), "an object", json);
        for (const auto& item : json.items())
            fromJson(item.value(), value[item.key()], {&place, item.key()});
    } else {
        structFromJson(json, value, place);
    }
}

// Removes a key from the object at `path`, and reads its value if it was there.
template <class T>
void takeKey(Json& json, const char* key, T& value, std::string_view path) {
    if (!json.contains(key))
        return;
    const JsonPlace parent{nullptr, path};
    fromJson(json[key], value, {&parent, key});
    json.erase(key);
}

} // namespace sinew
