// Drives an actor with sinew::runtime alone. Its input is a goal a line, as "EFFECTOR X Y Z". After a second, it prints
// every joint in the same form. Both are in world space.
#include "runtime/actor.h"

#include <iostream>

namespace {

using namespace sinew;

// Each joint is given from its parent, and a joint's descendants directly follow it.
Skeleton gameSkeleton() {
    return {{{"hips", noJoint, {{0, 0.95F, 0}}},
             {"spine", 0, {{0, 0.2F, 0}}},
             {"chest", 1, {{0, 0.2F, 0}}},
             {"arm.L", 2, {{0.18F, 0.05F, 0}}},
             {"elbow.L", 3, {{0.05F, -0.28F, 0}}},
             {"hand.L", 4, {{0.04F, -0.26F, 0.05F}}},
             {"arm.R", 2, {{-0.18F, 0.05F, 0}}},
             {"elbow.R", 6, {{-0.05F, -0.28F, 0}}},
             {"hand.R", 7, {{-0.04F, -0.26F, 0.05F}}},
             {"tail.1", 0, {{0, 0, -0.1F}}},
             {"tail.2", 9, {{0, 0, -0.25F}}},
             {"tail.3", 10, {{0, 0, -0.25F}}},
             {"tail.4", 11, {{0, 0, -0.25F}}},
             {"tail.5", 12, {{0, 0, -0.25F}}}}};
}

ActorDef gameActor() {
    ActorDef def(gameSkeleton());
    const auto joint = [&joints = def.skeleton.joints](std::string_view name) {
        return static_cast<int>(std::ranges::find(joints, name, &Joint::name) - joints.begin());
    };
    addTrunk(def, joint("hips"), joint("chest"));
    addLimb(def, "left_hand", LimbType::Arm, {joint("arm.L"), joint("elbow.L"), joint("hand.L")});
    addLimb(def, "right_hand", LimbType::Arm, {joint("arm.R"), joint("elbow.R"), joint("hand.R")});
    addChain(def, "tail", makeNeckRig(def.skeleton, joint("tail.1"), joint("tail.5")));
    def.addStance({});
    return def;
}

} // namespace

int main() {
    const ActorDef def = gameActor();
    ActorParams params = makeActorParams(def);
    params.chains[0].neck.limit = 45; // Degrees a joint.
    ActorState state = makeActorState(def);

    std::vector<EffectorInput> goals;
    std::string effector;
    for (vec3 point; std::cin >> effector >> point.x >> point.y >> point.z;)
        goals.push_back({.effector = def.findEffector(effector), .goal = Goal{point}});

    const Transform root{{10, 0, 0}};
    const FlatGround ground;
    for (int tick = 0; tick < ticksPerSecond; ++tick)
        stepActor(def, params, {.root = {root}, .effectors = goals}, {.ground = &ground}, state);

    for (int joint = 0; joint < def.skeleton.size(); ++joint) {
        const vec3 point = root.point(state.pose.position(joint));
        std::cout << def.skeleton.joints[joint].name << ' ' << point.x << ' ' << point.y << ' ' << point.z << '\n';
    }
}
