#include "motion/neck/smooth/lanes.h"

namespace sinew {
namespace {

void setLane(int lane, vec3 value, Lanes3& lanes) {
    lanes.x[lane] = value.x;
    lanes.y[lane] = value.y;
    lanes.z[lane] = value.z;
}

void setLane(int lane, quat value, LanesQuat& lanes) {
    lanes.w[lane] = value.w;
    setLane(lane, {value.x, value.y, value.z}, lanes.axis);
}

ChainPose poseInLane(const Chain& chain, const LanePoses& poses, int lane) {
    ChainPose pose;
    for (int bone = 0; bone < chain.count; ++bone)
        pose.swings[bone] = poses.swings[bone].lane(lane);
    pose.stretch = poses.stretch[lane];
    bend(chain, pose);
    return pose;
}

void storeInLane(const NeckProblem& problem, const ChainPose& pose, int lane, LanePoses& poses) {
    const int count = problem.chain.count;
    poses.curl[lane] = poses.largestSwing[lane] = 0;
    setLane(lane, pose.joints[0], poses.joints[0]);
    for (int bone = 0; bone < count; ++bone) {
        const vec2 swing = pose.swings[bone];
        poses.swings[bone].x[lane] = swing.x;
        poses.swings[bone].y[lane] = swing.y;
        setLane(lane, pose.locals[bone], poses.locals[bone]);
        setLane(lane, pose.turns[bone], poses.turns[bone]);
        setLane(lane, pose.directions[bone], poses.directions[bone]);
        setLane(lane, pose.joints[bone + 1], poses.joints[bone + 1]);
        poses.curl[lane] += glm::length(swing);
        poses.largestSwing[lane] = std::max(float{poses.largestSwing[lane]}, glm::dot(swing, swing));
    }
    poses.stretch[lane] = pose.stretch;
    poses.miss[lane] = glm::distance(pose.joints[count], poses.target.lane(lane));
    poses.energy[lane] = problem.energy(pose.swings);
}

} // namespace

void bendLanes(const NeckProblem& problem, LanePoses& poses) {
    for (int lane = 0; lane < laneCount; ++lane)
        storeInLane(problem, poseInLane(problem.chain, poses, lane), lane, poses);
}

void stepLanes(const NeckProblem& problem, LanePoses& poses, const LaneMask& active, bool /*sweeps*/) {
    for (int lane = 0; lane < laneCount; ++lane) {
        if (active[lane] == 0)
            continue;
        ChainPose pose = poseInLane(problem.chain, poses, lane);
        vec3 pull = poses.pull.lane(lane);
        poses.stepSize[lane] = stepTowardGoal(problem, {poses.target.lane(lane)}, {}, {}, pull, pose).size;
        setLane(lane, pull, poses.pull);
        storeInLane(problem, pose, lane, poses);
    }
}

} // namespace sinew
