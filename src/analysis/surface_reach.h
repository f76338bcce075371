#pragma once

#include "sandbox/sandbox_scene.h"

namespace sinew {

// How far the driven actor falls short of its surface, once it has settled.
struct SurfaceReach {
    static constexpr int side = 13;

    SurfaceReach(const SandboxScene& scene, const Params& params, Selection selected);

    static vec2 cursorAt(int column, int row) { return vec2(column, row) / static_cast<float>(side - 1); }

    // 0 where it reaches, rising to 1 where it is short by 5% of its arm or neck.
    std::array<std::array<float, side>, side> shortfall{}; // By column, then row.
};

} // namespace sinew
