#pragma once

#include "scene/scene.h"

namespace sinew {

// Points are in actor space, so that they stay fixed to the root when two frames are blended.
struct ActorFrame {
    Transform root;
    std::vector<Transform> pose; // In each parent's space.
    float clipTime = 0;          // Seconds into the stance's clip.
    vec2 cursor{0.5F};
    vec3 target{0};
    vec3 effector{0}; // The leading joint, or the bite point.
    vec3 hipAnchor{0};
    vec3 hipMass{0};
    Wear wear{};
    float stretch = 0;
    bool outOfReach = false;
    bool atLimit = false; // The hips' offset or a joint of the neck.
    StrikePhase phase = StrikePhase::Idle;
    int markedPrey = -1; // What a strike would go for, or is going for.
    int hits = 0;
    int misses = 0;
    int snappedAt = 0; // By rivals.

    static void fields(auto& self, auto&& visit) {
        visit("root", self.root);
        visit("pose", self.pose);
        visit("clip_time", self.clipTime);
        visit("cursor", self.cursor);
        visit("target", self.target);
        visit("effector", self.effector);
        visit("hip_anchor", self.hipAnchor);
        visit("hip_mass", self.hipMass);
        visit("wear", self.wear);
        visit("stretch", self.stretch);
        visit("out_of_reach", self.outOfReach);
        visit("at_limit", self.atLimit);
        visit("phase", self.phase);
        visit("marked_prey", self.markedPrey);
        visit("hits", self.hits);
        visit("misses", self.misses);
        visit("snapped_at", self.snappedAt);
    }
};

// The result of one tick: all that is drawn, traced and stored in a take.
struct Frame {
    Selection selected;
    std::vector<ActorFrame> actors;
    std::vector<Transform> prey; // World space; scale 0 while it is gone.
    quat swing{1, 0, 0, 0};      // Of the stance's swinging prop, about its origin.

    static void fields(auto& self, auto&& visit) {
        visit("selected", self.selected);
        visit("actors", self.actors);
        visit("prey", self.prey);
        visit("swing", self.swing);
    }
};

// Everyone in the rest pose, where the scene puts them.
Frame restFrame(const Scene& scene);

// The moment `share` of the way from one tick's frame to the next.
Frame blendFrames(const Frame& earlier, const Frame& later, float share);

// The pose of one actor of a frame, with its actor-space matrices.
Pose poseOf(const Actor& actor, const ActorFrame& frame);

} // namespace sinew
