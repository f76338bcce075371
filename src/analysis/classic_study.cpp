#include "analysis/classic_study.h"

#include "motion/neck/smooth/smooth_reach.h"

namespace sinew {
namespace {

constexpr int mostIterations = 120;

} // namespace

ClassicStudy::ClassicStudy(const Scene& scene, const World& world, const Params& params)
    : hunter(scene.firstHunter()), creature(&scene.actors[hunter]),
      base(poseOf(*creature, {.pose = world.actors[hunter].basePose})), chain(chainOf(*creature->neck, base)),
      bounds(params.neckTuning().bounds()) {
    using enum ClassicStepKind;
    const ActorFrame& frame = world.frame.actors[hunter];
    goal = frame.markedPrey >= 0 ? frame.root.localPoint(world.prey[frame.markedPrey].position) : frame.target;
    ClassicState state;
    ChainPose pose = bent(state);
    add(0, Start, state, 0);
    for (int iteration = 1; iteration <= mostIterations && list.back().miss > reachTolerance * chain.length;
         ++iteration) {
        const ClassicState before = state;
        iterateClassic(chain, params.classic, bounds, goal, state, pose);
        // The three steps change the curl, both curls, and the stretch, so the states between them can be rebuilt.
        ClassicState curled = before;
        curled.curl += state.lastTurn;
        ClassicState tipCurled = state;
        tipCurled.stretch = before.stretch;
        if (params.classic.curl)
            add(iteration, Curl, curled, glm::degrees(glm::length(state.lastTurn)));
        if (params.classic.tipCurl)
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
    applyChain(creature->skeleton, *creature->neck, chain, bent(list[step].state), 0, posed);
    ActorFrame& shown = frame.actors[hunter];
    shown.pose = posed.local;
    shown.target = goal;
    shown.effector = list[step].tip;
}

} // namespace sinew
