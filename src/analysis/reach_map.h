#pragma once

#include "sandbox/sandbox_world.h"
#include "take/task.h"

namespace sinew {

// What the scene's first creature can do at each point of a grid round its neck's base. Actor space.
struct ReachMap {
    enum class Outcome { Reached, Stretched, Missed, InsideBody };

    struct Cell {
        vec3 place{0};
        Outcome outcome = Outcome::Missed;
        float seconds = 0; // From the click to the bite, in a map of time.
    };

    int actor = 0;
    MapColouring colouring = MapColouring::Off;
    std::array<vec3, 2> sides{}; // The edges of a slice's cell; zero in a volume.
    std::vector<Cell> cells;
    float farthest = 0; // Metres from the base to the farthest cell that is reached or stretched to.
    vec2 seconds{0};    // The quickest and the slowest bite.

    // Green, yellow and red by outcome; in a map of time, from green to blue as a bite takes longer. sRGB.
    [[nodiscard]] vec3 colourOf(const Cell& cell) const;
};

// Makes the map that `params.show` asks for. The scene must have a creature.
ReachMap makeReachMap(const SandboxScene& scene, const Params& params, Progress& progress);

// Keeps a map up to date with the sliders, in the background.
class LiveReachMap {
public:
    // Null until there is one, and while none is asked for.
    const ReachMap* update(const std::shared_ptr<const SandboxScene>& scene, const Params& params);
    [[nodiscard]] bool isWorking() const { return task != nullptr; }

private:
    std::shared_ptr<const SandboxScene> mappedScene;
    Params mapped;
    std::optional<ReachMap> map;
    std::unique_ptr<Task<ReachMap>> task;
};

} // namespace sinew
