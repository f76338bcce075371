#include "take/channels.h"

#include <bit>

namespace sinew {
namespace {

// Calls `leaf` with each number below `value`. `path` hears of each step down and back up.
template <class Value, class Path, class Leaf>
void walk(Value& value, Path& path, Leaf& leaf) {
    using Plain = std::remove_const_t<Value>;
    const auto descend = [&](auto name, auto& part) {
        path.enter(name);
        walk(part, path, leaf);
        path.leave();
    };
    if constexpr (std::is_arithmetic_v<Plain> || std::is_enum_v<Plain>) {
        leaf(value);
    } else if constexpr (requires { value.x; }) {
        descend("x", value.x);
        descend("y", value.y);
        if constexpr (requires { value.z; })
            descend("z", value.z);
        if constexpr (requires { value.w; })
            descend("w", value.w);
    } else if constexpr (requires { value.size(); }) {
        for (size_t index = 0; index < value.size(); ++index)
            descend(index, value[index]);
    } else {
        Plain::fields(value, descend);
    }
}

struct NoPath {
    static void enter(auto) {}
    static void leave() {}
};

struct TextPath {
    std::vector<std::string> levels;

    void enter(const std::string& name) { levels.push_back(levels.empty() ? name : levels.back() + '.' + name); }
    void enter(size_t index) { enter(std::to_string(index)); }
    void leave() { levels.pop_back(); }
};

void forEachNumber(auto& value, auto leaf) {
    NoPath path;
    walk(value, path, leaf);
}

template <class Number>
float toChannel(Number number) {
    if constexpr (std::is_enum_v<Number>)
        return static_cast<float>(static_cast<int>(number));
    else
        return static_cast<float>(number);
}

template <class Number>
void fromChannel(float channel, Number& number) {
    if constexpr (std::is_enum_v<Number>)
        number =
            static_cast<Number>(std::clamp(static_cast<int>(channel), 0, static_cast<int>(namesOf(number).size()) - 1));
    else
        number = static_cast<Number>(channel);
}

} // namespace

std::vector<std::string> channelNames(const TickRecord& record) {
    std::vector<std::string> names;
    TextPath path;
    auto leaf = [&](auto) { names.push_back(path.levels.back()); };
    walk(record, path, leaf);
    return names;
}

void appendChannels(const TickRecord& record, std::vector<float>& row) {
    forEachNumber(record, [&](auto number) { row.push_back(toChannel(number)); });
}

void assignChannels(std::span<const float> row, TickRecord& record) {
    forEachNumber(record, [next = row.begin()](auto& number) mutable { fromChannel(*next++, number); });
}

// FNV-1a over 32-bit words, with a fold so that a change in a high bit reaches the low ones.
std::uint64_t hashOf(const Frame& frame) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    forEachNumber(frame, [&](auto number) {
        hash = (hash ^ std::bit_cast<std::uint32_t>(toChannel(number))) * 0x100000001B3U;
        hash ^= hash >> 32U;
    });
    return hash;
}

} // namespace sinew
