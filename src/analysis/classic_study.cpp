#include "analysis/classic_study.h"

#include "motion/neck/smooth/smooth_reach.h"

namespace sinew {
namespace {

constexpr int maxStudyIterations = 120;

} // namespace

ClassicStudy::ClassicStudy(const SandboxScene& scene, const SandboxWorld& world, const Params& params)
    : hunter(scene.firstStriker()), creature(&scene.actors[hunter]), base(creature->rest),
      chain(chainOf(creature->firstStriker()->rig, base)) {
    const ChainPart::Params values = ChainPart::paramsFrom(params.valuesIn(scene.strikerScope()));
    bounds = values.tuning().bounds();
    const ActorState& live = world.actors[hunter].state;
    sampleBasePose(*creature, creature->stances[live.stance], live.clipTime, base);
    chain = chainOf(creature->firstStriker()->rig, base);

    using enum ClassicStepKind;
    const ActorFrame& frame = world.frame.actors[hunter];
    goal = frame.mark >= 0 ? frame.root.localPoint(world.hunt.prey[frame.mark].position) : live.striker.strike.goal;
    ClassicState state;
    ChainPose pose = bent(state);
    add(0, Start, state, 0);
    for (int iteration = 1; iteration <= maxStudyIterations && list.back().miss > reachTolerance * chain.length;
         ++iteration) {
        const ClassicState before = state;
        iterateClassic(chain, values.classic, bounds, goal, state, pose);
        // The three steps change the curl, both curls, and the stretch, so the states between them can be rebuilt.
        ClassicState curled = before;
        curled.curl += state.lastTurn;
        ClassicState tipCurled = state;
        tipCurled.stretch = before.stretch;
        if (values.classic.curl)
            add(iteration, Curl, curled, glm::degrees(glm::length(state.lastTurn)));
        if (values.classic.tipCurl)
            add(iteration, TipCurl, tipCurled, glm::degrees(glm::distance(state.tipCurl, before.tipCurl)) / 2);
        if (state.stretch != before.stretch)
            add(iteration, Stretch, state, state.stretch - before.stretch);
    }
}

ChainPose ClassicStudy::bent(const ClassicState& state) const {
    ChainPose pose;
    poseClassic(chain, bounds, state, pose);
    return pose;
}

void ClassicStudy::add(int iteration, ClassicStepKind kind, const ClassicState& state, float added) {
    const vec3 tip = bent(state).joints[chain.count];
    list.push_back({iteration, kind, state, tip, added, glm::distance(tip, goal)});
}

std::vector<vec3> ClassicStudy::joints(size_t step) const {
    const ChainPose pose = bent(list[step].state);
    std::vector<vec3> points;
    for (int joint = 0; joint <= chain.count; ++joint)
        points.push_back(pose.joints[joint]);
    return points;
}

void ClassicStudy::pose(size_t step, Frame& frame) const {
    Pose posed = base;
    applyChain(creature->skeleton, creature->firstStriker()->rig, chain, bent(list[step].state), 0, posed);
    ActorFrame& shown = frame.actors[hunter];
    shown.pose = posed.local;
    shown.target = goal;
    shown.effector = list[step].tip;
}

} // namespace sinew
