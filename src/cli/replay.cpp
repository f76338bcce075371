#include "cli/console.h"
#include "cli/outputs.h"
#include "motion/input_error.h"
#include "take/resimulation.h"

#include <fmt/format.h>

namespace sinew {
namespace {

int verify(const Take& take) {
    const auto tick = firstDivergence(take);
    if (!tick) {
        fmt::print("identical: all {} ticks simulate again to the same bits\n", take.size());
        return Done;
    }
    fmt::print(stderr, "sinew: the take diverges at tick {} ({:.3f} s)", *tick,
               static_cast<double>(*tick) / ticksPerSecond);
    if (take.recordedRevision != solverRevision)
        fmt::print(stderr, "; it was made by solver revision {}, and this is {}", take.recordedRevision,
                   solverRevision);
    fmt::print(stderr, "\n");
    return VerificationFailed;
}

void writeStored(const Take& take, const OutputOptions& names) {
    Outputs outputs(names, *take.scene, take.start, take.at(0).frame.selected.actor, take.recordedRevision);
    for (std::int64_t tick = 0; tick < take.size(); ++tick)
        outputs.append(take.at(tick).input, take.editsAt(tick), take.at(tick).frame);
    outputs.finish();
}

void writeResimulated(const Take& take, const std::vector<Setting>& changes, const OutputOptions& names) {
    Resimulation run(take, changes);
    const World start = run.world();
    run.advance();
    Outputs outputs(names, *take.scene, start, run.world().frame.selected.actor);
    do
        outputs.append(run.input(), run.edits(), run.world().frame);
    while (run.advance());
    outputs.finish();
}

} // namespace

int runReplay(const ReplayOptions& options) {
    if (options.verify && !options.settings.empty())
        throw InputError("--verify checks a take as it was recorded, so it cannot go with --set");
    requireDistinctFiles({{"the take being replayed", options.source},
                          {"--record", options.outputs.take},
                          {"--trace", options.outputs.trace}});
    Warnings warnings;
    const Take take = readTake(options.source, Meshes::Skip, warnings);
    const std::vector<Setting> changes = parseSettings(take.scene->spec, take.start.params, options.settings);
    printWarnings(warnings);

    if (!changes.empty())
        writeResimulated(take, changes, options.outputs);
    else if (!options.verify || !options.outputs.take.empty() || !options.outputs.trace.empty())
        writeStored(take, options.outputs);
    return options.verify ? verify(take) : Done;
}

} // namespace sinew
