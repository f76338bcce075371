// Moves a game's own skeleton with Sinew's solvers, and prints every joint at every tick. Its input is a cursor a line.
#include "tuning.h"

#include <functional>
#include <iostream>

namespace {

using namespace sinew;

constexpr float tick = 1.0F / 120; // Seconds.

// figure.gltf is the same skeleton, for the sandbox.
// Each joint is given from its parent, and a joint's descendants directly follow it.
Skeleton gameSkeleton() {
    return {{{"hips", noJoint, {{0, 0.95F, 0}}},
             {"spine", 0, {{0, 0.2F, 0}}},
             {"chest", 1, {{0, 0.2F, 0}}},
             {"neck", 2, {{0, 0.15F, 0}}},
             {"head", 3, {{0, 0.1F, 0}}},
             {"arm.L", 2, {{0.18F, 0.05F, 0}}},
             {"elbow.L", 5, {{0.05F, -0.28F, 0}}},
             {"hand.L", 6, {{0.04F, -0.26F, 0.05F}}},
             {"arm.R", 2, {{-0.18F, 0.05F, 0}}},
             {"elbow.R", 8, {{-0.05F, -0.28F, 0}}},
             {"hand.R", 9, {{-0.04F, -0.26F, 0.05F}}},
             {"thigh.L", 0, {{0.1F, -0.05F, 0}}},
             {"knee.L", 11, {{0, -0.4F, 0.02F}}},
             {"foot.L", 12, {{0, -0.4F, -0.02F}}},
             {"thigh.R", 0, {{-0.1F, -0.05F, 0}}},
             {"knee.R", 14, {{0, -0.4F, 0.02F}}},
             {"foot.R", 15, {{0, -0.4F, -0.02F}}}}};
}

int jointNamed(const Skeleton& skeleton, const std::string& name) {
    const auto found = std::ranges::find(skeleton.joints, name, &Joint::name);
    return found == skeleton.joints.end() ? noJoint : static_cast<int>(found - skeleton.joints.begin());
}

// Each takes the cursor and a base pose, and changes the pose. The sandbox first settles with the default tuning.
using Solver = std::function<void(vec2 cursor, bool settling, Pose& pose)>;

Solver bodySolver(const Skeleton& skeleton) {
    using namespace tuning::actorFigure;
    const auto joint = [&](const char* name) { return jointNamed(skeleton, name); };
    const BodyRig rig = makeBodyRig(skeleton, {joint(hips),
                                               joint(head),
                                               {{{joint(leftUpperArm), joint(leftForearm), joint(leftHand)},
                                                 {joint(rightUpperArm), joint(rightForearm), joint(rightHand)}}},
                                               {{{joint(leftThigh), joint(leftShin), joint(leftFoot)},
                                                 {joint(rightThigh), joint(rightShin), joint(rightFoot)}}}});
    return [&skeleton, rig, control = ControlState(), state = BodyState()](vec2 cursor, bool settling,
                                                                           Pose& pose) mutable {
        const vec3 target = stepControl({stanceStanding::surfaceSide}, settling ? ControlParams() : tuning::control, {},
                                        cursor, tick, control);
        solveBody(skeleton, rig, stanceStanding::body, settling ? BodyParams() : tuning::body,
                  settling ? HipParams() : tuning::hip, {target}, tick, state, pose);
    };
}

// Any chain will do for a neck; here it is the spine.
Solver neckSolver(const Skeleton& skeleton) {
    using namespace tuning::actorChain;
    NeckRig rig =
        makeNeckRig(skeleton, jointNamed(skeleton, neckBase), jointNamed(skeleton, head), noJoint, noJoint, bite);
    rig.radii = neckRadii;
    return [&skeleton, rig, control = ControlState(), state = NeckState()](vec2 cursor, bool settling,
                                                                           Pose& pose) mutable {
        const vec3 target = stepControl({stanceStanding::surfaceSide}, settling ? ControlParams() : tuning::control, {},
                                        cursor, tick, control);
        solveNeck(skeleton, rig,
                  {settling ? NeckParams() : tuning::neck, settling ? SmoothParams() : tuning::smooth, tuning::classic},
                  {target}, tick, state, pose);
    };
}

} // namespace

int main(int argc, char** argv) {
    const Skeleton skeleton = gameSkeleton();
    const Solver solve = argc > 1 && argv[1] == std::string("chain") ? neckSolver(skeleton) : bodySolver(skeleton);
    const Pose base = restPose(skeleton); // A game would sample its clip into `local` each tick, and call `refresh`.
    Pose pose;
    for (int settled = 0; settled < 240; ++settled)
        solve(vec2(0.5F), true, pose = base);

    std::cout.precision(9);
    for (vec2 cursor; std::cin >> cursor.x >> cursor.y; std::cout << '\n') {
        solve(cursor, false, pose = base);
        for (int joint = 0; joint < skeleton.size(); ++joint)
            std::cout << pose.position(joint).x << ' ' << pose.position(joint).y << ' ' << pose.position(joint).z
                      << ' ';
    }
}
