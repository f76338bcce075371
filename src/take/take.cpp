#include "take/take.h"

#include <cassert>

namespace sinew {

void Take::addBlock(std::int64_t ticks, Unpack unpack) {
    blocks.push_back({size() + ticks, std::move(unpack)});
}

const TickRecord& Take::at(std::int64_t tick) const {
    assert(tick >= 0 && tick < size());
    const Block& block = *std::ranges::upper_bound(blocks, tick, {}, &Block::end);
    if (cache[0].end != block.end) {
        std::swap(cache[0], cache[1]);
        if (cache[0].end != block.end)
            cache[0] = {block.end, block.unpack()};
    }
    return cache[0].records.end()[tick - block.end];
}

std::span<const Setting> Take::editsAt(std::int64_t tick) const {
    const auto found = edits.find(tick);
    return found == edits.end() ? std::span<const Setting>() : found->second;
}

Params Take::paramsAt(std::int64_t tick) const {
    Params params = start.params;
    for (auto entry = edits.begin(); entry != edits.upper_bound(tick); ++entry)
        for (const Setting& edit : entry->second)
            applySetting(scene->spec, edit, params);
    return params;
}

} // namespace sinew
