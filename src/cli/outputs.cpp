#include "cli/outputs.h"

#include <fmt/format.h>

namespace sinew {

Outputs::Outputs(const OutputOptions& options, const Scene& scene, const World& start, int tracedActor, int revision)
    : names(options) {
    if (!names.take.empty())
        take.emplace(names.take, scene, start, revision).salvageable = false;
    if (!names.trace.empty())
        trace.emplace(names.trace, scene, tracedActor);
}

void Outputs::append(const TickInput& input, std::span<const Setting> edits, const Frame& frame) {
    if (take)
        take->append(input, edits, frame);
    if (trace)
        trace->append(frame);
    ++ticks;
}

void Outputs::finish() {
    if (take)
        take->finish();
    if (trace)
        trace->finish();
    fmt::print("{} ticks, {:.2f} s", ticks, secondsOf(ticks));
    for (const std::string& name : {names.take, names.trace})
        if (!name.empty())
            fmt::print("; wrote {}", name);
    fmt::print("\n");
}

void Outputs::keepRecording() {
    if (!take || ticks == 0)
        throw Cancelled();
    fmt::print(stderr, "sinew: cancelled; the first {:.2f} s are in {}\n", secondsOf(ticks),
               take->finishInterrupted().string());
}

} // namespace sinew
