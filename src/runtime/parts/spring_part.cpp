#include "runtime/parts/spring_part.h"

#include "runtime/actor_tick.h"

namespace sinew {
namespace {

constexpr float springSearchMargin = 1.2F; // Times the distance of the farthest particle from the root.

} // namespace

SpringPart::State SpringPart::makeState(const ActorDef& def) const {
    State state{std::vector<Particle>(chain.bones.size())};
    placeParticles(chain, def.rest, state.particles);
    return state;
}

void addSpring(ActorDef& def, const std::string& name, SpringChain chain) {
    inContext("the spring chain \"" + name + '"', [&] {
        for (const SpringChain::Bone& bone : chain.bones)
            def.skeleton.require(bone.joint, "a joint of it");
        def.claimName(name);
        def.springs.push_back({name, std::move(chain)});
    });
}

void solveSprings(ActorTick& tick) {
    const ActorDef& def = tick.def;
    if (def.springs.empty())
        return;
    enterStage(Stage::Springs);
    float farthestSquared = 0;
    for (const SpringPart::State& spring : tick.state.springs)
        for (const Particle& particle : spring.particles)
            farthestSquared = std::max(farthestSquared, glm::dot(particle.position, particle.position));
    NearCapsules props(tick.root.transform, vec3(0), springSearchMargin * std::sqrt(farthestSquared));
    for (const Capsule& obstacle : tick.around.obstacles)
        props.add(obstacle);

    const quat toActor = glm::conjugate(tick.root.transform.rotation);
    const SpringSurroundings around{toActor * -upAxis, toActor * tick.root.velocity,
                                    tick.acceleration, toActor * tick.root.spin,
                                    def.colliders,     props.list()};
    for (size_t index = 0; index < def.springs.size(); ++index)
        stepSpringChain(def.skeleton, def.springs[index].chain, tick.params.springs[index], around, tickSeconds,
                        tick.state.springs[index].particles, tick.pose);
}

} // namespace sinew
