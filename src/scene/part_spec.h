#pragma once

#include "runtime/parts/limb_part.h"
#include "runtime/parts/node_constraint.h"
#include "runtime/parts/vrm_spring.h"
#include "scene/placement_spec.h"

// How a scene file states an actor's parts; docs/scenes.md explains each field. Joints are given by reference.
namespace sinew {

struct TrunkSpec {
    std::string hips;
    std::string chest;
    std::string head;

    static void fields(auto& self, auto&& visit) {
        visit("hips", self.hips);
        visit("chest", self.chest);
        visit("head", self.head);
    }
};

struct LimbSpec {
    std::string name;
    LimbType type = LimbType::Arm;
    std::string upper;
    std::string lower;
    std::string end;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("type", self.type);
        visit("upper", self.upper);
        visit("lower", self.lower);
        visit("end", self.end);
    }
};

struct ChainSpec {
    std::string name;
    std::string from;
    std::string to;
    std::string mouth;
    std::string jaw;
    std::optional<vec3> tip; // For a chain with no mouth joint that ends beyond `to`. Actor space at rest.
    std::vector<float> radii;
    bool strikes = false;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("from", self.from);
        visit("to", self.to);
        visit("mouth", self.mouth);
        visit("jaw", self.jaw);
        visit("tip", self.tip);
        visit("radii", self.radii);
        visit("strikes", self.strikes);
    }
};

struct LookSpec {
    std::string name;
    std::string from;
    std::string to;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("from", self.from);
        visit("to", self.to);
    }
};

struct ConstraintSpec {
    ConstraintType type = ConstraintType::Rotation;
    std::string joint;
    std::string source;
    vec3 axis{1, 0, 0};
    float weight = 1;

    static void fields(auto& self, auto&& visit) {
        visit("type", self.type);
        visit("joint", self.joint);
        visit("source", self.source);
        visit("axis", self.axis);
        visit("weight", self.weight);
    }
};

struct ColliderGroupSpec {
    std::string name;
    std::vector<ColliderSpec> colliders; // Each in its joint's own space and units.

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("colliders", self.colliders);
    }
};

struct SpringBoneSpec : VrmBoneValues { // In the model's space and units.
    std::string joint;

    static void fields(auto& self, auto&& visit) {
        visit("joint", self.joint);
        visit("stiffness", self.stiffness);
        visit("gravity", self.gravity);
        visit("drag", self.drag);
        visit("radius", self.radius);
    }
};

struct SpringSpec {
    std::string from;
    std::string to;
    float radius = 0.02F;
    float stiffness = 1;
    float gravity = 0;
    std::string label; // Its name as a part; by default, its first joint's.

    // A chain that lists its bones moves by VRM's rule. Only such a chain has the other two.
    std::vector<SpringBoneSpec> bones;
    std::vector<std::string> colliderGroups;
    std::string centre;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.label);
        visit("from", self.from);
        visit("to", self.to);
        visit("radius", self.radius);
        visit("stiffness", self.stiffness);
        visit("gravity", self.gravity);
        visit("bones", self.bones);
        visit("collider_groups", self.colliderGroups);
        visit("centre", self.centre);
    }
};

// The parts that an actor has besides those of its recipe.
struct PartSpecs {
    std::optional<TrunkSpec> trunk;
    std::vector<LimbSpec> limbs;
    std::vector<ChainSpec> chains;
    std::vector<LookSpec> looks;
    std::vector<SpringSpec> springs;
    std::vector<ConstraintSpec> constraints;
    std::vector<ColliderGroupSpec> colliderGroups;

    static void fields(auto& self, auto&& visit) {
        visit("trunk", self.trunk);
        visit("limbs", self.limbs);
        visit("chains", self.chains);
        visit("looks", self.looks);
        visit("constraints", self.constraints);
        visit("collider_groups", self.colliderGroups);
        visit("springs", self.springs);
    }
};

// What a stance asks of one effector. Actor space. Each kind of effector takes only some of these.
struct EffectorSpec {
    std::optional<vec3> goal;
    std::optional<vec3> pin;
    std::optional<bool> carried;
    std::optional<vec3> fingersToward;
    std::optional<vec3> fistToward;
    std::optional<vec3> thumb;
    std::optional<vec3> offset;
    std::optional<float> turn;
    std::vector<float> arch;
    std::optional<float> curl;

    bool operator==(const EffectorSpec&) const = default;

    [[nodiscard]] HandPlacement hand() const {
        return {pin, carried.value_or(false), fingersToward, fistToward, thumb.value_or(upAxis)};
    }
    [[nodiscard]] FootPlacement foot() const { return {offset.value_or(vec3(0)), turn.value_or(0)}; }

    static void fields(auto& self, auto&& visit) {
        visit("goal", self.goal);
        visit("pin", self.pin);
        visit("carried", self.carried);
        visit("fingers_toward", self.fingersToward);
        visit("fist_toward", self.fistToward);
        visit("thumb", self.thumb);
        visit("offset", self.offset);
        visit("turn", self.turn);
        visit("arch", self.arch);
        visit("curl", self.curl);
    }
};

} // namespace sinew
