#include "authoring/fitting/swap_model.h"
#include "fixtures/rig_motion.h"
#include "sandbox/scene_edit.h"
#include "scene/clips/retarget_clip.h"
#include "scene/joint_reference.h"
#include "scene/recipes.h"

namespace sinew {
namespace {

// A rig's file, and a clip that is written for it at 30 keys a second by posing it in its own space.
struct Lender {
    explicit Lender(const RigPlan& plan, const RigStyle& style = {})
        : model(*sceneOfRig(rigGltf(plan, style))->actors[0].model) {}

    [[nodiscard]] int joint(const std::string& name) const { return findJoint(model.skeleton, name); }

    void turnJoint(const std::string& name, vec3 axis, float degrees, Pose& pose) const {
        turn(model.skeleton, pose, joint(name), glm::angleAxis(glm::radians(degrees), axis));
    }

    void moveHips(vec3 offset, Pose& pose) const {
        moveLocal(model.skeleton, pose, joint("Hips"), offset);
        refresh(model.skeleton, pose);
    }

    // With the sole turned by `foot` from rest.
    void placeAnkle(const std::string& side, vec3 ankle, quat foot, Pose& pose) const {
        const LimbRig leg =
            makeLimbRig(model.skeleton, joint(side + "UpLeg"), joint(side + "Leg"), joint(side + "Foot"), forwardAxis);
        LimbState fresh;
        solveLimb(model.skeleton, leg, {ankle, forwardAxis, 0}, 0, fresh, pose);
        turn(model.skeleton, pose, leg.end,
             foot * glm::conjugate(Facing(restPose(model.skeleton), leg.end).rotation(pose)));
    }

    void record(float seconds, const std::function<void(float, Pose&)>& move) {
        Clip& clip = model.clips.emplace_back(Clip{"move", seconds});
        for (int index = 0; index < model.skeleton.size(); ++index)
            clip.tracks.insert(clip.tracks.end(), {{index, Property::Rotation}, {index, Property::Translation}});
        for (int key = 0; key <= static_cast<int>(30 * seconds); ++key) {
            Pose pose = restPose(model.skeleton);
            move(static_cast<float>(key) / 30, pose);
            for (Track& track : clip.tracks) {
                const quat q = pose.local[track.joint].rotation;
                track.times.push_back(static_cast<float>(key) / 30);
                track.values.push_back(track.property == Property::Rotation
                                           ? vec4(q.x, q.y, q.z, q.w)
                                           : vec4(pose.local[track.joint].translation, 0));
            }
        }
    }

    Model model;
};

// Where each joint of the first actor is at every key of the lender's first clip, once that is retargeted.
RigMotion borrowedMotion(const Lender& lender, const SandboxScene& scene) {
    const Actor& actor = scene.actors[0];
    const Clip clip = retargetClip(lender.model, lender.model.clips[0], scene.spec.actors[0], *actor.model);
    RigMotion motion;
    for (const float time : clip.tracks[0].times) {
        Pose pose = actor.rest;
        sampleClip(clip, time, pose.local);
        refresh(actor.skeleton, pose);
        auto& places = motion.emplace_back();
        for (int joint = 0; joint < actor.skeleton.size(); ++joint)
            places[actor.skeleton.joints[joint].name] = pose.position(joint);
    }
    return motion;
}

// Short legs set wide apart, long feet, and arms that slope down. Its joints' own axes are turned.
std::shared_ptr<const SandboxScene> dwarfScene() {
    RigPlan plan = planWithout(personPlan(), {"Spine2"});
    for (JointPlan& joint : plan) {
        vec3& place = joint.position;
        joint.parent = joint.parent == "Spine2" ? "Spine1" : joint.parent;
        if (place.y < 0.95F)
            place = {2 * place.x, std::min(place.y, 0.09F + (place.y - 0.09F) / 2), 1.5F * place.z};
        else
            place.y -= 0.42F + std::max(std::abs(place.x) - 0.18F, 0.0F);
    }
    return sceneOfRig(rigGltf(plan, {.top = {vec3(0), glm::angleAxis(1.0F, glm::normalize(vec3(1, 2, 3)))}}));
}

vec3 atRest(const SandboxScene& scene, const std::string& name) {
    return scene.actors[0].rest.position(findJoint(scene.actors[0].skeleton, name));
}

// It squats and sways over its feet, and from the second second its left heel comes up.
Lender squatter() {
    Lender lender(personPlan());
    lender.record(3, [&](float time, Pose& pose) {
        const vec3 toe(0.09F, 0.02F, 0.1F);
        const quat roll = glm::angleAxis(0.6F * square(std::sin(pi * std::max(time - 2, 0.0F))), leftAxis);
        lender.moveHips({0.1F * std::sin(2 * pi * time), -0.05F - 0.3F * square(std::sin(pi * time)), 0}, pose);
        lender.placeAnkle("Left", toe + roll * (vec3(0.09F, 0.09F, -0.02F) - toe), roll, pose);
        lender.placeAnkle("Right", {-0.09F, 0.09F, -0.02F}, noRotation, pose);
    });
    return lender;
}

std::shared_ptr<const SandboxScene> withClipFile(const SandboxScene& scene, const Path& path, const Model& donor) {
    SceneEdit edit(scene, {});
    edit.addClips(path.string(), std::make_shared<const Model>(donor));
    return std::move(edit).build(scene);
}

} // namespace

TEST_CASE("feet that are planted in a borrowed clip stay planted on shorter legs and longer feet") {
    const auto dwarf = dwarfScene();
    const RigMotion motion = borrowedMotion(squatter(), *dwarf);
    CHECK(travelIn(motion, "Hips") == doctest::Approx(0.15).epsilon(0.02));
    CHECK(travelIn(motion, "LeftFoot") > 0.07F);
    for (const char* planted : {"RightFoot", "RightToeBase", "LeftToeBase"}) {
        CHECK(travelIn(motion, planted) < 0.002F);
        CHECK(std::abs(motion[0].at(planted).y - atRest(*dwarf, planted).y) < 0.002F);
    }
}

TEST_CASE("a borrowed clip points an arm the same way from a T-pose and from an A-pose") {
    Lender lender(personPlan());
    lender.record(1, [&](float, Pose& pose) {
        lender.turnJoint("LeftArm", upAxis, -90, pose);
        lender.turnJoint("LeftForeArm", leftAxis, -90, pose);
    });
    const auto places = borrowedMotion(lender, *dwarfScene()).front();
    const vec3 upper = places.at("LeftForeArm") - places.at("LeftArm");
    const vec3 forearm = places.at("LeftHand") - places.at("LeftForeArm");
    CHECK(angleBetween(upper, forwardAxis) < glm::radians(8.0F));
    CHECK(angleBetween(forearm, upAxis) < glm::radians(8.0F));
    CHECK(angleBetween(upper, forearm) == doctest::Approx(pi / 2).epsilon(0.001));
}

TEST_CASE("a borrowed clip that wanders plays in place, faces forward, and loops") {
    Lender lender(personPlan());
    lender.record(6, [&](float time, Pose& pose) {
        lender.turnJoint("RightArm", forwardAxis, 12 * time, pose);
        lender.turnJoint("Hips", upAxis, 100 + 45 * time, pose);
        lender.moveHips({5 + 2 * std::sin(time * pi / 4), 0, 2 * std::cos(time * pi / 4)}, pose);
    });
    const RigMotion motion = borrowedMotion(lender, *dwarfScene());
    for (const auto& places : motion) {
        CHECK(glm::length(across(places.at("Hips"), upAxis)) < 0.08F);
        CHECK(angleBetween(places.at("LeftUpLeg") - places.at("RightUpLeg"), leftAxis) < 0.02F);
    }
    CHECK(travelIn(motion, "RightHand") > 0.4F);
    CHECK(rigGap({motion.front()}, {motion.back()}) < 0.001F);
}

TEST_CASE("a captured skeleton's ground and soles are found in its clip") {
    RigPlan plan = personPlan(); // It hangs from the origin, with its legs 20 degrees apart.
    for (JointPlan& joint : plan) {
        const vec3 hip(std::copysign(0.09F, joint.position.x), 0.92F, 0);
        if (joint.position.y < 0.9F)
            joint.position = hip + glm::angleAxis(std::copysign(0.35F, hip.x), forwardAxis) * (joint.position - hip);
        joint.position.y -= 0.98F;
    }
    Lender lender(plan);
    lender.record(1, [&](float, Pose& pose) {
        lender.moveHips({0, 3, 0}, pose);
        lender.turnJoint("LeftUpLeg", forwardAxis, -glm::degrees(0.35F), pose);
        lender.turnJoint("RightUpLeg", forwardAxis, glm::degrees(0.35F), pose);
    });
    const auto dwarf = dwarfScene();
    const auto places = borrowedMotion(lender, *dwarf).front();
    CHECK(std::abs(places.at("LeftFoot").y - atRest(*dwarf, "LeftFoot").y) < 0.002F);
    CHECK(glm::distance(places.at("LeftToe_End") - places.at("LeftFoot"),
                        atRest(*dwarf, "LeftToe_End") - atRest(*dwarf, "LeftFoot")) < 0.003F);
}

TEST_CASE("an animal borrows the clip of a larger one whose joints have other names") {
    RigPlan plan = sauropodPlan();
    for (JointPlan& joint : plan)
        joint.position /= 2;
    const auto small = sceneOfRig(
        rigGltf(plan, {.rename = [](const std::string&, size_t index) { return "b" + std::to_string(index); }}));
    Lender lender(sauropodPlan());
    lender.record(1, [&](float time, Pose& pose) {
        const Pose rest = pose;
        lender.moveHips({0, -0.4F * std::sin(pi * time), 0}, pose);
        lender.turnJoint("Neck1", upAxis, 30 * std::sin(pi * time), pose);
        lender.placeAnkle("Left", rest.position(lender.joint("LeftFoot")), noRotation, pose);
    });
    const RigMotion motion = borrowedMotion(lender, *small);
    const auto named = [&](const std::string& name) { return "b" + std::to_string(nodeIn(plan, name)); };
    CHECK(travelIn(motion, named("Hips")) == doctest::Approx(0.2).epsilon(0.01));
    CHECK(travelIn(motion, named("LeftFoot")) < 0.002F);
    CHECK(motion[30].at(named("Head")).x == doctest::Approx(0.375).epsilon(0.01));
}

TEST_CASE("a hand follows the mouse over a borrowed clip") {
    const auto scene = withClipFile(*dwarfScene(), "/clips/squat.glb", squatter().model);
    const int stance = scene->params.selected.stance;
    CHECK(scene->spec.stances[stance].poses.at("model").clip == "squat.glb");
    SandboxWorld world = makeWorld(*scene, scene->params);
    float lowestHips = INFINITY;
    for (int tick = 0; tick < 3 * ticksPerSecond; ++tick) {
        // The surface's edges are out of reach from the bottom of the squat.
        step(*scene, {{0.35F, 0.5F + 0.15F * std::sin(static_cast<float>(tick) / 30)}, true}, {}, world);
        const ActorFrame& frame = world.frame.actors[0];
        CHECK(glm::distance(frame.effector, frame.target) < 0.01F);
        lowestHips =
            std::min(lowestHips, world.actors[0].state.pose.position(findJoint(scene->actors[0].skeleton, "Hips")).y);
    }
    CHECK(lowestHips < atRest(*scene, "Hips").y - 0.1F);
}

TEST_CASE("a pack opens on its walk, outlasts a refit, and loses a clip that is no longer in it") {
    const Model one = squatter().model;
    Model pack = one;
    pack.clips.push_back(one.clips[0]);
    pack.clips[1].name = "Slow Walk";
    const auto scene = withClipFile(*dwarfScene(), "/clips/pack.glb", pack);
    const auto clipIn = [](const std::shared_ptr<const SandboxScene>& shown) {
        return shown->spec.stances[shown->params.selected.stance].poses.at("model").clip;
    };
    CHECK(clipIn(scene) == "pack.glb/Slow Walk");
    CHECK(clipIn(withClipFilesOf(*scene, dwarfScene())) == "pack.glb/Slow Walk");

    Warnings warnings;
    CHECK(clipIn(swapModel(*scene, "/clips/pack.glb", std::make_shared<const Model>(one), warnings)).empty());
    CHECK_MENTIONS(warnings.at(0), "pack.glb/Slow Walk");

    SceneEdit edit(*scene, {});
    edit.removeClips("/clips/pack.glb");
    CHECK(edit.spec.clipFiles.empty());
    CHECK(clipIn(std::move(edit).build(*scene)).empty());
}

TEST_CASE("an animal with a neck of one bone lends its clips") {
    RigPlan plan = planWithout(sauropodPlan(), {"Neck2", "Neck3", "Neck4"});
    plan[nodeIn(plan, "Head")].parent = "Neck1";
    Lender lender(plan);
    lender.record(1,
                  [&](float time, Pose& pose) { lender.turnJoint("Neck1", upAxis, 30 * std::sin(pi * time), pose); });
    CHECK(borrowedMotion(lender, *sceneOfRig(rigGltf(sauropodPlan())))[30].at("Head").x ==
          doctest::Approx(0.75).epsilon(0.01));
}

TEST_CASE("clips that cannot be borrowed are refused with the cause") {
    const auto dwarf = dwarfScene();
    const auto errorFor = [&](const SandboxScene& scene, const Model& donor) {
        return errorOf([&] { withClipFile(scene, "/other/squat.glb", donor); });
    };
    Lender animal(sauropodPlan());
    CHECK_MENTIONS(errorFor(*dwarf, animal.model), "it has no clips");
    animal.record(1, [](float, Pose&) {});
    CHECK_MENTIONS(errorFor(*dwarf, animal.model), "needs the clips of a humanoid");
    Model donor = squatter().model;
    CHECK_MENTIONS(errorFor(*withClipFile(*dwarf, "/clips/squat.glb", donor), donor), "is called \"squat.glb\" too");
    donor.clips[0].duration = 1e5F;
    CHECK_MENTIONS(errorFor(*dwarf, donor), "the limit for these two rigs");
}

} // namespace sinew
