#include "authoring/fitting/neck_stance.h"

#include "authoring/fitting/clip_stances.h"
#include "authoring/fitting/flesh.h"
#include "motion/neck/smooth/smooth_reach.h"
#include "sandbox/params.h"
#include "scene/recipes.h"
#include "scene/tidy.h"
#include "text/text.h"

namespace sinew {
namespace {

constexpr float stockNeckLength = 5.5F; // Metres; the strike's defaults suit it.

int idleClipOf(const Model& model) {
    for (const std::string_view word : {"idle", "survey", "stand", "hover", "swim", "fly"}) {
        int best = -1; // The shortest name is the plainest: "Idle", not "Idle_HitReact".
        for (int clip = 0; clip < std::ssize(model.clips); ++clip)
            if (lowerCase(model.clips[clip].name).find(word) != std::string::npos &&
                (best < 0 || model.clips[clip].name.size() < model.clips[best].name.size()))
                best = clip;
        if (best >= 0)
            return best;
    }
    return -1;
}

// Finds points that the bite point can get to without stretching.
class NeckRange {
public:
    NeckRange(const NeckRig& rig, const Pose& pose, const Tuning& params)
        : chain(chainOf(rig, pose)), problem(neckProblemOf(rig, chain, ChainPart::paramsFrom(params).tuning(), {})) {
        problem.maxStretch = 0;
    }

    // Radians from where it points at ease, and a share of its length.
    [[nodiscard]] vec3 at(float toLeft, float upward, float share) const {
        const quat facing = lookRotation(chain.chord, upAxis - 0.1F * forwardAxis);
        const vec3 direction(std::sin(toLeft) * std::cos(upward), std::sin(upward),
                             std::cos(toLeft) * std::cos(upward));
        vec3 target = chain.base + facing * direction * (share * glm::length(chain.chord));
        target.y = std::max(target.y, 0.05F * chain.length);
        ChainPose bent;
        reachSmoothly(problem, {target}, bent);
        return tidy(bent.joints[chain.count]);
    }

    Chain chain;

private:
    NeckProblem problem;
};

} // namespace

float jointLimitFor(size_t bones) {
    constexpr float wholeCurl = 150; // Degrees.
    return std::round(std::clamp(wholeCurl / static_cast<float>(bones), 20.0F, 45.0F));
}

void addNeckStance(const Model& model, const std::string& bait, SandboxSpec& scene) {
    const ActorSpec& actor = scene.actors.front();
    const ActorRig own = rigActor(actor, model);
    Pose pose = restPose(own.skeleton);
    const int clip = idleClipOf(model);
    if (clip >= 0)
        sampleClip(model.clips[clip], 0, pose.local);
    refresh(own.skeleton, pose);
    const Bounds bounds = Flesh(model, pose).bounds;
    scene.environment.groundHeight = std::min(0.0F, tidy(bounds.min.y));

    Tuning params;
    params.neck.limit = jointLimitFor(own.neck->bones());
    const NeckRange range(*own.neck, pose, params);
    const float wide = glm::radians(42.0F);
    const float near = own.neck->bones() < 4 ? 0.84F : 0.72F;
    const auto arc = [&](vec2 from, vec2 to, float share) {
        std::vector<vec3> points;
        for (const float along : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F})
            points.push_back(range.at(glm::mix(from.x, to.x, along), glm::mix(from.y, to.y, along), share));
        return points;
    };

    std::vector<CameraSpec> cameras = camerasAround(actor.name, bounds);
    const auto surface = [&](size_t camera) -> SurfaceSpec& { return cameras[camera].views.at(actor.name).surface; };
    surface(0) = {ControlAxis::V, arc({0, -wide}, {0, wide}, near), arc({0, -wide}, {0, wide}, 0.98F)};
    surface(1) = {ControlAxis::U, arc({-wide, -0.6F * wide}, {wide, -0.6F * wide}, 0.97F),
                  arc({-wide, 0.6F * wide}, {wide, 0.6F * wide}, 0.97F)};
    surface(2) = {ControlAxis::U, arc({wide, 0}, {-wide, 0}, near), arc({wide, 0}, {-wide, 0}, 0.98F)};
    scene.stances.push_back({"reaching", {{actor.name, {clip < 0 ? "" : clipReference(model, clip)}}}, {}, cameras});

    const float size = range.chain.length / stockNeckLength;
    PreySpec fish;
    fish.model = bait;
    fish.position = range.at(-0.7F * wide, -0.7F * wide, 0.85F);
    fish.scale = std::max(tidy(2 * size), 0.001F);
    fish.roam = vec3(std::max(tidy(0.3F * size), 0.001F));
    scene.hunt.prey.push_back(fish);
    scene.parameters = {{"neck.limit", params.neck.limit},
                        {"strike.wind_up_distance", std::min(tidy(params.strike.windUpDistance * size), 1.5F)},
                        {"strike.bite_radius", std::clamp(tidy(2 * params.strike.biteRadius * size), 0.02F, 0.6F)},
                        {"prey.speed", 0.05F},
                        {"prey.flee_distance", 0.0F}};
}

} // namespace sinew
