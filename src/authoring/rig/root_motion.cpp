#include "authoring/rig/root_motion.h"

namespace sinew {
namespace {

constexpr float maxRiseToTravel = 0.3F; // A clip that rises or sinks by more is a fall, or sits down.

// `travel` is in the space of the track's values.
void subtractEvenly(vec3 travel, Track& track) {
    const vec4 velocity(travel / (track.times.back() - track.times.front()), 0);
    const size_t perKey = track.values.size() / track.times.size();
    for (size_t index = 0; index < track.values.size(); ++index) {
        const bool isTangent = perKey == 3 && index % 3 != 1;
        track.values[index] -= velocity * (isTangent ? 1 : track.times[index / perKey] - track.times.front());
    }
}

} // namespace

bool keepInPlace(const Skeleton& skeleton, int body, vec3 up, float minTravel, Clip& clip) {
    const auto translates = [](const Track& track) {
        return track.property == Property::Translation && track.times.back() > track.times.front();
    };
    if (std::ranges::none_of(clip.tracks, translates))
        return false;
    const auto poseAt = [&](float time) {
        Pose pose = restPose(skeleton);
        sampleClip(clip, time, pose.local);
        refresh(skeleton, pose);
        return pose;
    };
    const Pose first = poseAt(0);
    const Pose last = poseAt(clip.duration);
    const vec3 shift = last.position(body) - first.position(body);
    const vec3 travel = across(shift, up);
    if (!(glm::length(travel) > minTravel) || std::abs(glm::dot(shift, up)) > maxRiseToTravel * glm::length(travel))
        return false;

    // The root may travel, or the hips, or the hips and each foot that hangs from the root.
    bool changed = false;
    for (Track& track : clip.tracks) {
        const int parent = skeleton.joints[track.joint].parent;
        const mat3 toModel = parent == noJoint ? mat3(1) : mat3(first.inActor[parent]);
        const vec3 own = toModel * (last.local[track.joint].translation - first.local[track.joint].translation);
        const vec3 local = glm::inverse(toModel) * travel;
        if (translates(track) && glm::dot(own, travel) > glm::dot(travel, travel) / 2 && isFinite(local)) {
            subtractEvenly(local, track);
            changed = true;
        }
    }
    return changed;
}

} // namespace sinew
