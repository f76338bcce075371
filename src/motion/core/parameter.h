#pragma once

#include <span>
#include <string_view>
#include <type_traits>

namespace sinew {

enum class ParameterKind { Number, Toggle, Choice };

// All that panels, files and the command line know about a parameter.
struct ParameterInfo {
    std::string_view key;
    ParameterKind kind = ParameterKind::Number;
    std::string_view unit;
    float min = 0;
    float max = 1;
    std::string_view help;
    std::span<const std::string_view> choices; // In the order of the field's enum.
    bool whole = false;                        // A number that is a count.
};

// One entry of the list that stands beside a struct of parameters. Toggles and choices pass as 0, 1, 2...
template <class Struct>
struct Field {
    ParameterInfo info;
    float (*get)(const Struct&);
    void (*set)(Struct&, float);
};

namespace detail {

template <auto Member, class Struct, class Type>
constexpr Field<Struct> makeField(Type Struct::*, ParameterInfo info) {
    using Plain = std::conditional_t<std::is_enum_v<Type>, int, Type>;
    info.whole = std::is_same_v<Type, int>;
    return {info, [](const Struct& s) { return static_cast<float>(static_cast<Plain>(s.*Member)); },
            [](Struct& s, float value) { s.*Member = static_cast<Type>(static_cast<Plain>(value)); }};
}

} // namespace detail

template <auto Member>
constexpr auto number(std::string_view key, std::string_view unit, float min, float max, std::string_view help) {
    return detail::makeField<Member>(Member, {key, ParameterKind::Number, unit, min, max, help, {}});
}

template <auto Member>
constexpr auto toggle(std::string_view key, std::string_view help) {
    return detail::makeField<Member>(Member, {key, ParameterKind::Toggle, "", 0, 1, help, {}});
}

template <auto Member>
constexpr auto choice(std::string_view key, std::span<const std::string_view> choices, std::string_view help) {
    return detail::makeField<Member>(Member, {key, ParameterKind::Choice, "", 0, 0, help, choices});
}

} // namespace sinew
