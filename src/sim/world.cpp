#include "sim/world.h"

#include "sim/actor.h"
#include "sim/prey.h"

namespace sinew {
namespace {

constexpr int settlingTicks = 2 * ticksPerSecond;

void advance(const Scene& scene, const TickInput& input, bool steerEveryone, World& world) {
    const auto stepActors = [&](bool hunters) {
        for (int index = 0; index < std::ssize(world.actors); ++index) {
            if (scene.actors[index].neck.has_value() != hunters)
                continue;
            const bool steered = steerEveryone || (input.steering && index == world.params.selected.actor);
            stepActor(scene, index, steered ? std::optional(input.pointer) : std::nullopt, input.strike, world);
        }
    };
    // Prey may hang from a hand, and hunters aim at prey.
    stepActors(false);
    stepPrey(scene, world);
    stepActors(true);
    world.frame.selected = world.params.selected;
}

} // namespace

World makeWorld(const Scene& scene, const Params& params) {
    World world;
    world.frame = restFrame(scene);
    for (const Actor& actor : scene.actors) {
        ActorState& state = world.actors.emplace_back();
        state.pose = restPose(actor.skeleton);
        state.basePose = state.leftPose = state.pose.local;
    }
    world.prey.resize(scene.prey.size());

    // Settling with the default tuning gives every tuning the same start, so a take re-simulated with a changed
    // parameter equals a fresh run with it.
    world.frame.selected = world.params.selected = params.selected;
    for (int tick = 0; tick < settlingTicks; ++tick)
        advance(scene, {}, true, world);
    world.params = params;
    return world;
}

void step(const Scene& scene, const TickInput& input, std::span<const Setting> edits, World& world) {
    for (const Setting& edit : edits)
        applySetting(scene.spec, edit, world.params);
    advance(scene, input, false, world);
    ++world.tick;
}

} // namespace sinew
