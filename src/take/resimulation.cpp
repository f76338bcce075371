#include "take/resimulation.h"

namespace sinew {

Resimulation::Resimulation(const Take& source, std::vector<Setting> changes)
    : take(source), overrides(std::move(changes)), current(take.start) {
    applySettings(take.scene->spec, overrides, current.params);
}

bool Resimulation::advance() {
    if (next == take.size())
        return false;
    const auto overridden = [&](std::string_view key) {
        return std::ranges::find(overrides, key, &Setting::key) != overrides.end();
    };
    lastEdits.clear();
    for (const Setting& edit : take.editsAt(next))
        if (!overridden(edit.key) && !(edit.key == "camera" && overridden("stance"))) // Its camera may not exist there.
            lastEdits.push_back(edit);
    lastInput = take.at(next++).input;
    step(*take.scene, lastInput, lastEdits, current);
    return true;
}

std::optional<std::int64_t> firstDivergence(const Take& take) {
    Resimulation run(take, {});
    for (std::int64_t tick = 0; run.advance(); ++tick)
        if (const TickRecord& record = take.at(tick);
            hashOf(run.world().frame) != record.hash || hashOf(record.frame) != record.hash)
            return tick;
    return std::nullopt;
}

} // namespace sinew
