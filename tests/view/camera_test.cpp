#include "fixtures/helpers.h"
#include "formats/scene/scene_file.h"
#include "view/camera_rig.h"

namespace sinew {
namespace {

void checkTargetFollowsMouse(const SandboxScene& scene, Selection selected) {
    Params params;
    params.selected = selected;
    const Frame frame = makeWorld(scene, params).frame;
    const Camera camera = fixedCamera(scene, frame);
    const auto onScreen = [&](vec2 cursor) {
        const vec3 target = frame.actors[selected.actor].root.point(scene.surface(selected).at(cursor));
        const vec4 clip = camera.projection(4.0F / 3) * camera.view() * vec4(target, 1);
        return vec2(clip) / clip.w * vec2(4.0F / 3, 1);
    };
    for (int place = 0; place < 25; ++place) {
        const vec2 cursor = vec2(place % 5, place / 5) * 0.245F;
        const bool inView = glm::all(glm::lessThan(glm::abs(onScreen(cursor)), vec2(4.0F / 3, 1)));
        if (!inView && scene.view(selected).firstPerson && cursor.y < 0.9F)
            continue; // A hand may be drawn back out of sight.
        CHECK(inView);
        for (const vec2 way : {vec2(1, 0), vec2(0, 1)})
            CHECK(glm::dot(glm::normalize(onScreen(cursor + 0.02F * way) - onScreen(cursor)), way) > 0.5F);
    }
}

} // namespace

TEST_CASE("in every angle the target is in view, and moves within 60 degrees of the way that the mouse does") {
    for (const std::string& name : builtInScenes) {
        const SandboxScene& scene = *builtIn(name);
        for (int stance = 0; stance < std::ssize(scene.spec.stances); ++stance) {
            for (int camera = 0; camera < std::ssize(scene.spec.stances[stance].cameras); ++camera) {
                for (int actor = 0; actor < std::ssize(scene.actors); ++actor) {
                    INFO(name, " ", scene.spec.stances[stance].name, " ",
                         scene.spec.stances[stance].cameras[camera].name, " actor ", actor);
                    checkTargetFollowsMouse(scene, {actor, stance, camera});
                }
            }
        }
    }
}

TEST_CASE("the camera glides to a new angle, and an orbit lasts until the next") {
    const SandboxScene& scene = *builtIn("jetty");
    Frame frame = restFrame(scene);
    CameraRig rig;
    const auto eyeAfter = [&](float seconds) { return rig.update(scene, frame, 0.6F, seconds).eye; };
    const vec3 side = eyeAfter(0);
    CHECK(glm::distance(side, scene.view({}).eye) < 1e-4F);
    rig.orbit({1, 0});
    const vec3 orbited = eyeAfter(9);
    CHECK(glm::distance(orbited, side) > 1);
    frame.selected.camera = 1;
    CHECK(glm::distance(eyeAfter(0.01F), orbited) < 0.1F);
    CHECK(glm::distance(eyeAfter(9), scene.view(frame.selected).eye) < 1e-4F);
}

} // namespace sinew
