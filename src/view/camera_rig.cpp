#include "view/camera_rig.h"

namespace sinew {
namespace {

constexpr float maxElevation = 1.55F; // Radians; looking straight down would leave the camera's roll undefined.
constexpr float halfLivesPerGlide = 4;
constexpr float minZoomDistance = 0.05F; // Times the camera angle's own distance.
constexpr float maxZoomDistance = 12;
constexpr float orbitHalfLife = 0.025F; // Seconds.

// The unit direction from an orbit's centre to its eye.
vec3 toEye(vec4 shape) {
    return {std::sin(shape.x) * std::cos(shape.y), std::sin(shape.y), std::cos(shape.x) * std::cos(shape.y)};
}

} // namespace

Camera fixedCamera(const SandboxScene& scene, const Frame& frame) {
    return CameraRig().update(scene, frame, 0, 0);
}

CameraRig::Orbit CameraRig::orbitOf(const ViewSpec& view) {
    const vec3 offset = view.eye - view.lookAt;
    const float level = std::hypot(offset.x, offset.z);
    const float bearing = level > 0 ? std::atan2(offset.x, offset.z) : pi; // From straight above, forward is up.
    return {view.lookAt,
            {bearing, std::clamp(std::atan2(offset.y, level), -maxElevation, maxElevation), glm::length(offset),
             view.fieldOfView}};
}

Camera CameraRig::update(const SandboxScene& scene, const Frame& frame, float glideSeconds, float dt) {
    const bool first = !selected;
    Selection viewed = frame.selected;
    const std::vector<CameraSpec>& cameras = scene.spec.stances[viewed.stance].cameras;
    if (const auto chosen = std::ranges::find(cameras, chosenAngle, &CameraSpec::name); chosen != cameras.end())
        viewed.camera = static_cast<int>(chosen - cameras.begin());
    if (std::exchange(selected, viewed) != viewed)
        free.reset();
    ViewSpec view{scene.view(viewed).eye, scene.view(viewed).lookAt, scene.view(viewed).fieldOfView};
    if (const Actor& actor = scene.actors[viewed.actor]; scene.view(viewed).firstPerson)
        view.eye += poseOf(actor, frame.actors[viewed.actor]).position(actor.head());
    angle = orbitOf(view);

    const Transform& root = frame.actors[frame.selected.actor].root;
    const vec3 forward = root.rotation * forwardAxis;
    Orbit goal = free.value_or(angle);
    goal.shape.x += std::atan2(forward.x, forward.z);
    goal.shape.x = shape.position.x + std::remainder(goal.shape.x - shape.position.x, 2 * pi); // The short way round.
    const SpringStep step = easingStep(first ? 0 : free ? orbitHalfLife : glideSeconds / halfLivesPerGlide, dt);
    centre.advance(step, root.point(goal.centre));
    shape.advance(step, goal.shape);
    return {centre.position + toEye(shape.position) * shape.position.z, centre.position, shape.position.w};
}

void CameraRig::useAngle(std::string name) {
    chosenAngle = std::move(name);
    free.reset();
}

CameraRig::Orbit& CameraRig::freed() {
    return free ? *free : free.emplace(angle);
}

void CameraRig::orbit(vec2 radians) {
    vec4& wanted = freed().shape;
    wanted.x += radians.x;
    wanted.y = std::clamp(wanted.y + radians.y, -maxElevation, maxElevation);
}

void CameraRig::zoom(float factor) {
    float& distance = freed().shape.z;
    distance = std::clamp(distance * factor, minZoomDistance * angle.shape.z, maxZoomDistance * angle.shape.z);
}

void CameraRig::pan(vec2 viewHeights) {
    Orbit& wanted = freed();
    const float viewHeight = 2 * wanted.shape.z * std::tan(glm::radians(wanted.shape.w) / 2);
    wanted.centre += lookRotation(toEye(wanted.shape), upAxis) * vec3(viewHeights * viewHeight, 0);
}

} // namespace sinew
