#include "take/channels.h"

#include <bit>

namespace sinew {
namespace {

// Calls `leaf` with each number in `value`, depth first. `path` is told as each field is entered and left.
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
    constexpr float maxWhole = 1e9F;
    if constexpr (std::is_enum_v<Number>)
        number = static_cast<Number>(static_cast<int>(std::clamp(channel, 0.0F, namesOf(number).size() - 1.0F)));
    else if constexpr (std::is_same_v<Number, int>)
        number = static_cast<int>(std::clamp(channel, -maxWhole, maxWhole));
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

std::uint64_t hashOf(const Frame& frame) {
    WordHash hash;
    const auto add = [&](float number) { hash.add(std::bit_cast<std::uint32_t>(number + 0.0F)); }; // -0 counts as 0.
    for (const ActorFrame& actor : frame.actors) {
        forEachNumber(actor.root, add);
        forEachNumber(actor.pose, add);
    }
    forEachNumber(frame.props, add);
    return hash.value;
}

} // namespace sinew
