#include "cli/outputs.h"

#include "motion/core/input_error.h"
#include "scene/scene_checks.h"

#include <fmt/format.h>

namespace sinew {

Outputs::Outputs(const OutputOptions& options, const SandboxScene& scene, const SandboxWorld& start, int drivenActor,
                 int revision)
    : names(options) {
    const int tracedActor = names.tracedActor.empty()
                                ? drivenActor
                                : inContext("--trace-actor", [&] { return findActor(scene.spec, names.tracedActor); });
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
