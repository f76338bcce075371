#include "scene/world.h"

#include "runtime/stage_clock.h"
#include "scene/actor.h"
#include "scene/pendulum.h"
#include "scene/prey.h"
#include "scene/rivals.h"

namespace sinew {
namespace {

constexpr int settlingTicks = 2 * ticksPerSecond;

void advance(const Scene& scene, const TickInput& input, bool steerEveryone, World& world) {
    const auto stepActors = [&](bool hunters) {
        for (int index = 0; index < std::ssize(world.actors); ++index) {
            if (scene.actor(index).neck.has_value() != hunters)
                continue;
            const bool driven = index == world.params.selected.actor;
            const ActorInput players{steerEveryone || (driven && input.steering) ? std::optional(input.pointer)
                                                                                 : std::nullopt,
                                     input.strike, driven ? input.swim : vec3(0)};
            stepActor(scene, index, scene.isRival(index) ? decideRival(scene, index, world) : players, world);
        }
    };
    // Prey may hang from a hand, and hunters aim at prey.
    stepActors(false);
    stepPendulum(scene, world);
    stepPrey(scene, world);
    stepActors(true);
    world.frame.selected = world.params.selected;
}

} // namespace

World makeWorld(const Scene& scene, const Params& params) {
    World world;
    for (int index = 0; index < std::ssize(scene.actors); ++index)
        addActor(scene.actors[index], {scene.spec.actors[index].position, scene.spec.actors[index].rotation()}, world);
    world.prey.resize(scene.prey.size());
    world.frame.prey.resize(scene.prey.size());

    // Settling with the default tuning gives every tuning the same start, so a take re-simulated with a changed
    // parameter equals a fresh run with it.
    world.frame.selected = world.params.selected = params.selected;
    for (int tick = 0; tick < settlingTicks; ++tick)
        advance(scene, {}, true, world);
    world.params = params;
    matchRivalCount(scene, world);
    return world;
}

void step(const Scene& scene, const TickInput& input, std::span<const Setting> edits, World& world) {
    enterStage(Stage::Surroundings);
    for (const Setting& edit : edits)
        applySetting(scene.spec, edit, world.params);
    matchRivalCount(scene, world);
    advance(scene, input, false, world);
    ++world.tick;
    enterStage(Stage::Keeping);
}

} // namespace sinew
