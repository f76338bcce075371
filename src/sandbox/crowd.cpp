#include "sandbox/crowd.h"

namespace sinew {

Crowd::Crowd(std::shared_ptr<const SandboxScene> shared, const Params& params, size_t count, unsigned threads)
    : scene(std::move(shared)), worlds(count, makeWorld(*scene, params)), workers(threads) {
    for (size_t index = 0; index < count; ++index)
        worlds[index].hunt.random.state += index;
}

void Crowd::step(std::span<const TickInput> inputs) {
    constexpr size_t run = 8; // Worlds in one job, so that those adjacent in memory stay on one thread.
    workers.forEach((worlds.size() + run - 1) / run, [&](size_t part) {
        for (size_t index = part * run; index < std::min(part * run + run, worlds.size()); ++index)
            sinew::step(*scene, inputs[index], {}, worlds[index]);
    });
}

} // namespace sinew
