#pragma once

#include <span>
#include <string_view>
#include <type_traits>

namespace sinew {

enum class ParameterKind { Number, Toggle, Choice };

// Describes a tunable value. Its slider, its entry in files, its flag and its line in the manual all derive from this.
struct ParameterInfo {
    std::string_view key; // Its name in files and on the command line, without the prefix of its group.
    ParameterKind kind = ParameterKind::Number;
    std::string_view unit; // Empty for a pure number.
    float min = 0;         // The range of a number, with both ends included.
    float max = 1;
    std::string_view help;
    std::span<const std::string_view> choices; // In the order of the field's enum.
    bool whole = false;                        // Whether the number is an integer.
};

// Reads and writes one member of a struct of parameters as a float: a toggle is 0 or 1, and a choice is its index. Each
// such struct has an array of these, made with `number`, `toggle` and `choice`, which also documents its members.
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
