#include "take/resimulation.h"

#include "take/journal.h"

namespace sinew {

Take resimulate(const Take& take, const Changes& changes, Progress& progress, const FrameWatcher& watch) {
    const std::shared_ptr<const SandboxScene>& scene = changes.scene ? changes.scene : take.scene;
    const auto overridden = [&](std::string_view key) {
        return std::ranges::find(changes.settings, key, &Setting::key) != changes.settings.end();
    };
    SandboxWorld world = take.start;
    applySettings(*scene, changes.settings, world.params);
    Journal journal(scene);
    std::vector<Setting> edits;
    for (std::int64_t tick = 0; tick < take.size(); ++tick) {
        progress.report(secondsOf(tick), secondsOf(take.size()));
        edits.clear();
        for (const Setting& edit : take.editsAt(tick))
            if (!overridden(edit.key) &&
                !(edit.key == "camera" && overridden("stance")) && // These may not exist there.
                !(edit.key == "effector" && overridden("actor")))
                edits.push_back(edit);
        journal.note(world, take.inputAt(tick), edits);
        step(*scene, take.inputAt(tick), edits, world);
        if (watch)
            watch(world.frame);
    }
    return journal.take();
}

Take resimulate(const Take& take, const std::vector<Setting>& settings) {
    Progress unwatched;
    return resimulate(take, {settings}, unwatched);
}

SandboxWorld worldBefore(const Take& take, std::int64_t tick, Progress& progress) {
    const auto next = take.checkpoints.upper_bound(tick);
    const bool fromStart = next == take.checkpoints.begin();
    SandboxWorld world = fromStart ? take.start : *std::prev(next)->second;
    for (std::int64_t done = fromStart ? 0 : std::prev(next)->first; done < tick; ++done) {
        progress.report(secondsOf(done), secondsOf(tick));
        step(*take.scene, take.inputAt(done), take.editsAt(done), world);
    }
    return world;
}

std::optional<std::int64_t> firstDivergence(const Take& take) {
    SandboxWorld world = take.start;
    for (std::int64_t tick = 0; tick < take.size(); ++tick) {
        step(*take.scene, take.inputAt(tick), take.editsAt(tick), world);
        if (const TickRecord& record = take.at(tick);
            hashOf(world.frame) != record.hash || hashOf(record.frame) != record.hash)
            return tick;
    }
    return std::nullopt;
}

} // namespace sinew
