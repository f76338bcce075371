#include "motion/control/resistance.h"

#include <numeric>

namespace sinew {

float cellStrength(const ResistanceParams& params, int cell) {
    const std::array profile{params.entry, params.middle, params.exit};
    return params.strength * sampleEvenly(profile, (static_cast<float>(cell) + 0.5F) / wearCells);
}

float meanWear(const Wear& wear) {
    return std::accumulate(wear.begin(), wear.end(), 0.0F) / wearCells;
}

// In each cell the held point closes on the wanted one at the rate gap / strength. That is solved exactly, a cell at a
// time, so no flick can skip the stretch.
vec3 resist(const Curve& rail, const Resistor& resistor, const ResistanceParams& params, vec3 target, float dt,
            ResistanceState& state) {
    for (float& wear : state.wear)
        wear = wear < 1e-5F ? 0 : wear * std::exp(-params.recovery * dt);
    const float wanted = rail.nearest(target);
    const float grip = 1 - ease(2 * glm::distance(target, rail.at(wanted)) / resistor.radius - 1);
    const float cellSize = (resistor.to - resistor.from) / wearCells;

    state.held = std::min(wanted, std::max(state.held, resistor.from));
    for (int cell = 0; cell < wearCells && dt > 0; ++cell) {
        const float end = std::min(wanted, resistor.from + cellSize * static_cast<float>(cell + 1));
        if (state.held >= end)
            continue;
        const float lag = grip * cellStrength(params, cell) * (1 - state.wear[cell]);
        const float gap = wanted - state.held;
        const float reached = lag > 0 ? std::min(end, wanted - gap * std::exp(-dt / lag)) : end;
        dt = reached < end || end == wanted ? 0 : dt - lag * std::log(gap / (wanted - end));
        state.wear[cell] += (1 - state.wear[cell]) * grip * params.wearRate * (reached - state.held) / cellSize;
        state.held = reached;
    }
    if (dt > 0 && state.held >= resistor.from) // It is through.
        state.held = wanted;
    return state.held < wanted ? target + (rail.at(state.held) - rail.at(wanted)) : target;
}

} // namespace sinew
