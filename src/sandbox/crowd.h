#pragma once

#include "motion/core/workers.h"
#include "sandbox/sandbox_world.h"

namespace sinew {

// Many copies of a scene, stepped on every core. They do not meet, so the cost is linear, and each does exactly what it
// would alone.
class Crowd {
public:
    Crowd(std::shared_ptr<const SandboxScene> shared, const Params& params, size_t count, unsigned threads = 0);

    // An input for each. It allocates nothing.
    void step(std::span<const TickInput> inputs);

    [[nodiscard]] const std::vector<SandboxWorld>& members() const { return worlds; }

private:
    std::shared_ptr<const SandboxScene> scene;
    std::vector<SandboxWorld> worlds;
    Workers workers;
};

} // namespace sinew
