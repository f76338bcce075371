#include "authoring/fitting/cast.h"
#include "authoring/fitting/swap_model.h"
#include "fixtures/helpers.h"
#include "fixtures/rigs.h"
#include "formats/gltf/gltf_import.h"
#include "formats/scene/scene_file.h"
#include "formats/scene/scene_json.h"
#include "scene/joint_reference.h"

namespace sinew {
namespace {

// In centimetres, with its legs and arms stretched by these factors.
GltfBuilder understudy(vec2 legsAndArms = vec2(1)) {
    RigPlan plan = personPlan();
    for (JointPlan& joint : plan) {
        joint.position.y += (legsAndArms.x - 1) * std::min(joint.position.y, 0.92F);
        joint.position.x += (legsAndArms.y - 1) * (joint.position.x - std::clamp(joint.position.x, -0.18F, 0.18F));
    }
    return rigGltf(plan, {.placed = {.scale = vec3(70)}});
}

std::shared_ptr<const SandboxScene> castAs(const SandboxScene& scene, const std::string& actor,
                                           const GltfBuilder& file) {
    const ScratchFolder folder;
    Warnings warnings;
    return castFile(scene, actor, folder.write("rig.glb", file.glb()), warnings);
}

} // namespace

TEST_CASE("a rig of other proportions plays every stance, within reach and on planted feet") {
    for (const vec2 legsAndArms : {vec2(1, 1), vec2(0.55, 0.75), vec2(1.25, 1.3)}) {
        const auto scene = castAs(*builtIn("character"), "character", understudy(legsAndArms));
        const Actor& actor = scene->actors[0];
        CHECK(actor.rest.position(actor.head()).y == doctest::Approx(1.55).epsilon(0.15));
        for (int stance = 0; stance < std::ssize(scene->spec.stances); ++stance) {
            CAPTURE(legsAndArms.x);
            CAPTURE(scene->spec.stances[stance].name);
            CHECK(scene->spec.stances[stance].props.size() == builtIn("character")->spec.stances[stance].props.size());
            Params params = scene->params;
            params.selected.stance = stance;
            params.contact.strength = 0;
            SandboxWorld world = makeWorld(*scene, params);
            const auto foot = [&] { return world.actors[0].state.effectors[actor.findEffector("left_foot")].position; };
            const vec3 planted = foot();
            float miss = 0;
            float slide = 0;
            for (int tick = 0; tick < 2 * ticksPerSecond; ++tick) {
                step(*scene, wandering(tick), {}, world);
                miss = std::max(miss, glm::distance(world.frame.actors[0].effector, world.frame.actors[0].target));
                slide = std::max(slide, glm::distance(foot(), planted));
            }
            CHECK(miss < 0.04F);
            CHECK(slide < 0.002F);
        }
    }
}

TEST_CASE("links and what is held go to the new rig's counterparts of their joints") {
    SandboxSpec spec = builtIn("jetty")->spec;
    spec.links.clear();
    for (const char* joint : {"head", "hand_l", "spine_01", "spine_03", "neck", "clavicle_r", "toe_l"})
        spec.links.push_back({"creature", "tail", "character", joint});
    const auto jetty = buildScene(spec, builtIn("jetty")->models);

    const auto scene = castAs(*jetty, "character", understudy());
    std::string joints;
    for (const LinkSpec& link : scene->spec.links)
        joints += link.joint + " ";
    CHECK(joints == "Head LeftHand Spine Spine2 Neck RightShoulder LeftToeBase ");
    CHECK(scene->spec.hunt.prey[0].heldBy->joint.starts_with("RightHand"));
    CHECK(scene->spec.actors[0].springs.empty());
    CHECK_FALSE(scene->models.contains(jetty->spec.actors[0].model));

    CHECK(castAs(*jetty, "creature", rigGltf(sauropodPlan()))->spec.links.empty()); // They were its tail's.
}

TEST_CASE("a creature that is cast has its neck where the old one was, and as long") {
    const SandboxScene& jetty = *builtIn("jetty");
    const auto scene = castAs(jetty, "creature", rigGltf(sauropodPlan()));
    const auto base = [](const Actor& actor) { return actor.rest.position(actor.chains[0].rig.joints.front()); };
    CHECK(glm::distance(base(scene->actors[1]), base(jetty.actors[1])) < 0.001F);
    CHECK(scene->actors[1].chains[0].rig.length == doctest::Approx(jetty.actors[1].chains[0].rig.length).epsilon(0.01));
}

TEST_CASE("a sword that a rig comes with is left out, and a ring is not") {
    RigPlan plan = personPlan();
    plan.push_back({"Sword", "RightHand", {-0.8F, 1.42F, 0}, false});
    plan.push_back({"Ring", "RightHand", {-0.8F, 1.4F, 0}, false});
    const ScratchFolder folder;
    Model model = importGltf(folder.write("rig.glb", rigGltf(plan).glb()));
    for (const auto& [name, length] : {std::pair{"Sword", 1.0F}, {"Ring", 0.02F}}) {
        const int node = findJoint(model.skeleton, name);
        model.skeleton.joints[node].skinned = false;
        const glm::uvec4 binding(model.bindings.size());
        model.bindings.push_back({node});
        model.meshes.push_back({{{.bindings = binding}, {.position = {0, 0, length}, .bindings = binding}}, {0, 1, 1}});
    }
    const auto scene = castModel(*builtIn("pair"), 0, "rig.glb", std::make_shared<const Model>(model));
    CHECK(scene->spec.actors[0].hidden == std::vector<std::string>{"Sword"});
    CHECK(scene->actors[0].model->meshes.size() == model.meshes.size() - 1);
    CHECK(scene->spec.stances[0].punches.back().joint == "Hips");
}

TEST_CASE("a model that is overwritten with another rig is cast in the same way") {
    const ScratchFolder folder;
    const Path file = folder.write("rig.glb", understudy({0.7F, 1}).glb());
    const SandboxScene& jetty = *builtIn("jetty");
    Warnings warnings;
    const auto cast = castFile(jetty, "character", file, warnings);
    SandboxScene swapped =
        *swapModel(jetty, jetty.spec.actors[0].model, std::make_shared<const Model>(importGltf(file)), warnings);
    CHECK_MENTIONS(warnings.back(), "another rig");
    swapped.spec.actors[0].model = cast->spec.actors[0].model;
    CHECK(sceneToJson(swapped, swapped.params, folder.path) == sceneToJson(*cast, cast->params, folder.path));
}

TEST_CASE("a cast that cannot work is refused by name") {
    const SandboxScene& jetty = *builtIn("jetty");
    CHECK_MENTIONS(errorOf([&] { castAs(jetty, "charactor", understudy()); }), "did you mean \"character\"");
    CHECK_MENTIONS(errorOf([&] { castAs(jetty, "character", rigGltf(sauropodPlan())); }), "needs a humanoid");
}

} // namespace sinew
