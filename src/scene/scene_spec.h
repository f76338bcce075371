#pragma once

#include "authoring/rig/stand.h"
#include "motion/body/body_params.h"
#include "motion/control/control_surface.h"
#include "motion/control/resistance.h"
#include "scene/placement_spec.h"

#include <map>
#include <string>
#include <variant>

// A scene as its file describes it; docs/scenes.md explains each field. Lengths are metres, angles degrees, and colours
// sRGB from 0 to 1.
namespace sinew {

using SettingValue = std::variant<bool, float, std::string>;

enum class ActorKind { Clip, Body, Neck };

constexpr auto namesOf(ActorKind) {
    return std::to_array<std::string_view>({"clip", "body", "neck"});
}

struct SpringSpec {
    std::string from; // Joints.
    std::string to;
    float radius = 0.02F;
    float stiffness = 1;
    float gravity = 0;

    static void fields(auto& self, auto&& visit) {
        visit("from", self.from);
        visit("to", self.to);
        visit("radius", self.radius);
        visit("stiffness", self.stiffness);
        visit("gravity", self.gravity);
    }
};

struct ActorSpec : Placement {
    std::string name;
    ActorKind kind = ActorKind::Clip;
    vec3 forward{0, 0, 1}; // These three are in the model's own space and units.
    vec3 up{0, 1, 0};
    vec3 origin{0};
    std::map<std::string, std::string> roles; // Those left out are found; an empty one has no joint.
    std::optional<StandSpec> stand;
    std::optional<vec3> bite; // For a head with no mouth joint. Actor space at rest.
    std::vector<float> neckRadii;
    bool swims = false;
    std::vector<SpringSpec> springs;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("kind", self.kind);
        Placement::fields(self, visit);
        visit("forward", self.forward);
        visit("up", self.up);
        visit("origin", self.origin);
        visit("roles", self.roles);
        visit("stand", self.stand);
        visit("bite", self.bite);
        visit("neck_radii", self.neckRadii);
        visit("swims", self.swims);
        visit("springs", self.springs);
    }
};

struct SurfaceSpec {
    ControlAxis primary = ControlAxis::U;
    std::vector<vec3> a; // Actor space.
    std::vector<vec3> b;

    static void fields(auto& self, auto&& visit) {
        visit("primary", self.primary);
        visit("a", self.a);
        visit("b", self.b);
    }
};

// What one camera angle shows, and what the mouse does, while one actor is driven. Actor space.
struct ViewSpec {
    vec3 eye{0, 1.5F, 4};
    vec3 lookAt{0, 1, 0};
    float fieldOfView = 40; // Vertical.
    SurfaceSpec surface;
    bool firstPerson = false; // Then the eye is an offset from the head's joint.

    static void fields(auto& self, auto&& visit) {
        visit("first_person", self.firstPerson);
        visit("eye", self.eye);
        visit("look_at", self.lookAt);
        visit("field_of_view", self.fieldOfView);
        visit("surface", self.surface);
    }
};

struct CameraSpec {
    std::string name;
    std::map<std::string, ViewSpec> views; // By actor.

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("views", self.views);
    }
};

// One actor's part in a stance.
struct PoseSpec {
    std::string clip; // A name, or # and an index; empty for the rest pose.
    std::optional<BodyStance> body;
    std::vector<float> neckArch;
    std::vector<vec3> spline; // Closed. Actor space.
    std::vector<vec3> rail;
    std::optional<Resistor> resists;
    float cutDepth = 0; // How far the material sinks as it wears through.

    static void fields(auto& self, auto&& visit) {
        visit("clip", self.clip);
        visit("body", self.body);
        visit("neck_arch", self.neckArch);
        visit("spline", self.spline);
        visit("rail", self.rail);
        visit("resists", self.resists);
        visit("cut_depth", self.cutDepth);
    }
};

struct StanceSpec {
    std::string name;
    std::map<std::string, PoseSpec> poses; // By actor.
    std::vector<PropSpec> props;
    std::vector<CameraSpec> cameras;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("poses", self.poses);
        visit("props", self.props);
        visit("cameras", self.cameras);
    }
};

// Prey that dangles from a joint, or a school that keeps near `position`.
struct PreySpec : Placement {
    std::optional<HoldSpec> heldBy;
    int count = 1;
    vec3 roam{2, 1, 2}; // How far from its position a school strays along each axis.

    static void fields(auto& self, auto&& visit) {
        Placement::fields(self, visit);
        visit("held_by", self.heldBy);
        visit("count", self.count);
        visit("roam", self.roam);
    }
};

struct EnvironmentSpec {
    float groundHeight = 0;
    vec3 groundColour{0.55F, 0.6F, 0.45F};
    std::optional<float> waterHeight;
    vec3 waterColour{0.07F, 0.4F, 0.48F};
    vec3 toSun{-0.5F, 0.75F, 0.45F};
    float swimRadius = 24;

    static void fields(auto& self, auto&& visit) {
        visit("ground_height", self.groundHeight);
        visit("ground_colour", self.groundColour);
        visit("water_height", self.waterHeight);
        visit("water_colour", self.waterColour);
        visit("to_sun", self.toSun);
        visit("swim_radius", self.swimRadius);
    }
};

struct SceneSpec {
    std::string name;
    EnvironmentSpec environment;
    std::vector<ActorSpec> actors;
    std::vector<PropSpec> props;
    std::vector<PreySpec> prey;
    std::vector<StanceSpec> stances;
    std::map<std::string, SettingValue> parameters;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("environment", self.environment);
        visit("actors", self.actors);
        visit("props", self.props);
        visit("prey", self.prey);
        visit("stances", self.stances);
        visit("parameters", self.parameters);
    }
};

// Calls `visit` with everything in the scene that names a model.
void forEachPlacement(auto& spec, auto&& visit) {
    const auto each = [&](auto& list) {
        for (auto& item : list)
            visit(item);
    };
    each(spec.actors);
    each(spec.props);
    each(spec.prey);
    for (auto& stance : spec.stances)
        each(stance.props);
}

} // namespace sinew
