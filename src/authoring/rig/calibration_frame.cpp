#include "authoring/rig/calibration_frame.h"

namespace sinew {

bool dropCalibrationFrame(const Skeleton& skeleton, float minJump, Clip& clip) {
    constexpr float maxFrameSeconds = 0.05F;
    constexpr float minJumpRatio = 8; // To the next frame's movement.
    const auto isSampled = [](const Track& track) {
        return track.times.size() > 2 && track.times[2] < 2 * maxFrameSeconds &&
               track.interpolation == Interpolation::Linear;
    };
    const auto sampled = std::ranges::find_if(clip.tracks, isSampled);
    if (sampled == clip.tracks.end())
        return false;
    std::array<Pose, 3> poses;
    for (size_t key = 0; key < poses.size(); ++key) {
        poses[key] = restPose(skeleton);
        sampleClip(clip, sampled->times[key], poses[key].local);
        refresh(skeleton, poses[key]);
    }
    float jump = 0;
    float next = 0;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        jump = std::max(jump, glm::distance(poses[0].position(joint), poses[1].position(joint)));
        next = std::max(next, glm::distance(poses[1].position(joint), poses[2].position(joint)));
    }
    if (!(jump > std::max(minJump, minJumpRatio * next)))
        return false;
    for (Track& track : clip.tracks)
        if (isSampled(track))
            track.values[0] = track.values[1];
    return true;
}

} // namespace sinew
