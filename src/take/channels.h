#pragma once

#include "scene/world.h"

// A tick's input and frame as a flat row of floats, each with a name such as "frame.actors.0.root.translation.x".
// A take stores the names, so a release that adds a field still reads the old rows.
namespace sinew {

struct TickRecord {
    TickInput input;
    Frame frame;
    std::uint64_t hash = 0; // Of the frame, as it was recorded.

    static void fields(auto& self, auto&& visit) {
        visit("input", self.input);
        visit("frame", self.frame);
    }
};

std::vector<std::string> channelNames(const TickRecord& record);
void appendChannels(const TickRecord& record, std::vector<float>& row);

// `row` has a value for each of the record's channels, in order.
void assignChannels(std::span<const float> row, TickRecord& record);

std::uint64_t hashOf(const Frame& frame);

} // namespace sinew
