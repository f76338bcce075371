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

// A stretch of a rail that resists advance toward the rail's end.
struct Resistor {
    float from = 0; // Shares of the rail's length.
    float to = 1;
    float radius = 0.3F; // Metres from the rail beyond which there is no resistance. Within half of it there is all.

    static void fields(auto& self, auto&& visit) {
        visit("from", self.from);
        visit("to", self.to);
        visit("radius", self.radius);
    }
};

constexpr int wearCells = 16;
using Wear = std::array<float, wearCells>; // Along the stretch, from 0 for whole to 1 for gone.

struct ResistanceState {
    float held = 1; // The share of the rail that the target has been let reach.
    Wear wear{};

    static void fields(auto& self, auto&& visit) {
        visit("held", self.held);
        visit("wear", self.wear);
    }
};

// Seconds, for unworn material.
float cellStrength(const ResistanceParams& params, int cell);

float meanWear(const Wear& wear);

// Returns the target, held back along the rail and in no other way.
vec3 resist(const Curve& rail, const Resistor& resistor, const ResistanceParams& params, vec3 target, float dt,
            ResistanceState& state);

} // namespace sinew
