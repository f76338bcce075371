#pragma once

#include "motion/core/curve.h"
#include "motion/core/parameter.h"

#include <array>

namespace sinew {

struct ResistanceParams {
    float strength = 0.5F;
    float entry = 0.6F;
    float middle = 1;
    float exit = 0.6F;
    float wearRate = 0.1F;
    float recovery = 0.01F;
};

inline constexpr std::array resistanceFields{
    number<&ResistanceParams::strength>(
        "strength", "s", 0, 3, "How long unworn material takes to let the target through. 0 is no resistance."),
    number<&ResistanceParams::entry>("entry", "", 0, 1,
                                     "The profile: the share of the strength where the resisting stretch begins."),
    number<&ResistanceParams::middle>("middle", "", 0, 1, "The profile: the share of the strength halfway along."),
    number<&ResistanceParams::exit>("exit", "", 0, 1, "The profile: the share of the strength where the stretch ends."),
    number<&ResistanceParams::wearRate>("wear_rate", "", 0, 1,
                                        "The share of what is left of the material that one stroke wears away."),
    number<&ResistanceParams::recovery>("recovery", "1/s", 0, 2, "The share of the wear that heals in a second."),
};

// A section of a rail that slows the target's advance toward the rail's end, as a log slows a saw.
struct Resistor {
    float from = 0; // Where the section begins and ends, as fractions of the rail's length.
    float to = 1;
    float radius = 0.3F; // Metres from the rail. The resistance is full within half of this, and gone beyond it.

    static void fields(auto& self, auto&& visit) {
        visit("from", self.from);
        visit("to", self.to);
        visit("radius", self.radius);
    }
};

constexpr int wearCells = 16;
using Wear = std::array<float, wearCells>; // For each equal cell of the section: 0 is intact, and 1 is worn away.

struct ResistanceState {
    float held = 1; // How far the resisted target has got, as a fraction of the rail's length.
    Wear wear{};

    static void fields(auto& self, auto&& visit) {
        visit("held", self.held);
        visit("wear", self.wear);
    }
};

// The time constant of a cell with no wear, in seconds.
float cellStrength(const ResistanceParams& params, int cell);

float meanWear(const Wear& wear);

// Returns the target, held back along the rail and in no other direction. Both are in the rail's space. A target that
// is not finite is returned as it is, and wears nothing.
vec3 resist(const Curve& rail, const Resistor& resistor, const ResistanceParams& params, vec3 target, float dt,
            ResistanceState& state);

} // namespace sinew
