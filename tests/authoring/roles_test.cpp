#include "authoring/rig/reading.h"
#include "fixtures/helpers.h"
#include "fixtures/rigs.h"
#include "formats/gltf/gltf_import.h"
#include "scene/joint_reference.h"

namespace sinew {
namespace {

using Names = std::map<std::string, std::string>;

Model modelOf(const GltfBuilder& file) {
    const ScratchFolder folder;
    return importGltf(folder.write("rig.glb", file.glb()));
}

// By the plan's own names, whatever the file calls the joints.
Names rolesIn(const RigPlan& plan, const GltfBuilder& file) {
    const Model model = modelOf(file);
    Names found;
    for (const auto& [role, joint] : readRig(model).roles)
        found[role] = plan[model.skeleton.joints[joint].node].name;
    return found;
}

void checkPerson(Names found) {
    found.erase("neck_base");
    CHECK(found == Names{{"hips", "Hips"},
                         {"head", "Head"},
                         {"left_upper_arm", "LeftArm"},
                         {"left_forearm", "LeftForeArm"},
                         {"left_hand", "LeftHand"},
                         {"right_upper_arm", "RightArm"},
                         {"right_forearm", "RightForeArm"},
                         {"right_hand", "RightHand"},
                         {"left_thigh", "LeftUpLeg"},
                         {"left_shin", "LeftLeg"},
                         {"left_foot", "LeftFoot"},
                         {"right_thigh", "RightUpLeg"},
                         {"right_shin", "RightLeg"},
                         {"right_foot", "RightFoot"}});
}

const RigStyle nameless{.rename = [](const std::string&, size_t index) { return "bone_" + std::to_string(index); }};

void insertAbove(RigPlan& plan, const std::string& child, const std::string& name) {
    const int at = nodeIn(plan, child);
    const JointPlan added{name, plan[at].parent,
                          (plan[at].position + plan[nodeIn(plan, plan[at].parent)].position) / 2.0F};
    plan[at].parent = name;
    plan.insert(plan.begin() + at, added);
}

} // namespace

TEST_CASE("roles are the same whatever an exporter adds to the names, and by shape with no names") {
    const RigPlan plan = personPlan();
    for (const auto& affixes : std::vector<std::array<std::string, 2>>{
             {"mixamorig:", ""}, {"mixamorig1:", ""}, {"mixamorig_", ""}, {"", ""}, {"", ".001"}, {"Hero_", "_07"}}) {
        CAPTURE(affixes[0] + affixes[1]);
        const GltfBuilder file =
            rigGltf(plan, {.rename = [&](const std::string& name, size_t) { return affixes[0] + name + affixes[1]; }});
        checkPerson(rolesIn(plan, file));
        CHECK(readRig(modelOf(file)).notes == std::vector<std::string>{"Roles from joint names: 15"});
    }
    checkPerson(rolesIn(plan, rigGltf(plan, nameless)));
}

TEST_CASE("shape tells left from right whichever way a figure faces, and with no mesh") {
    const RigPlan plan = personPlan();
    for (const vec3 turn : {vec3(0, pi, 0), vec3(0, pi / 2, 0), vec3(pi / 2, 0, 0), vec3(0, 0.7, 0)}) {
        RigStyle style = nameless;
        style.placed.rotation = fromRotationVector(turn);
        GltfBuilder file = rigGltf(plan, style);
        checkPerson(rolesIn(plan, file));
        file["/nodes"].back().erase("mesh");
        checkPerson(rolesIn(plan, file));
    }
}

TEST_CASE("twist and control joints are passed over") {
    RigPlan plan = personPlan();
    for (const std::string side : {"Left", "Right"}) {
        insertAbove(plan, side + "ForeArm", side + "ArmTwist");
        insertAbove(plan, side + "Hand", side + "ForeArmTwist");
        const float x = side == "Left" ? 1 : -1;
        plan.push_back({side + "FootIK", "Hips", {0.09F * x, 0.09, 0}, false});
        plan.push_back({side + "KneePole", side + "FootIK", {0.09F * x, 0.5, 0.9}, false});
        plan.push_back({side + "HandIK", side + "KneePole", {0.7F * x, 1.4, 0}, false});
    }
    checkPerson(rolesIn(plan, rigGltf(plan)));
    checkPerson(rolesIn(plan, rigGltf(plan, nameless)));
}

TEST_CASE("shape finds feet that hang from the root, and takes no pole target for a head") {
    RigPlan person = personPlan();
    RigPlan animal = sauropodPlan();
    for (RigPlan* plan : {&person, &animal}) {
        plan->front().parent = "Root";
        plan->insert(plan->begin(), {"Root", "", vec3(0), false});
        plan->push_back({"Pole", "Hips", {0.2, 1, 9}, false});
    }
    for (const char* foot : {"LeftFoot", "RightFoot"})
        person[nodeIn(person, foot)].parent = "Root";
    checkPerson(rolesIn(person, rigGltf(person, nameless)));
    for (const char* shoulder : {"LeftArm", "RightArm"})
        animal[nodeIn(animal, shoulder)].parent = "Hips";
    Names found = rolesIn(animal, rigGltf(animal, nameless));
    CHECK(found["head"] == "Head");
    CHECK(found["neck_base"] == "Chest");
}

TEST_CASE("a VRM's map comes before names, in both versions") {
    const RigPlan plan = personPlan();
    const Names bones{{"hips", "Hips"},
                      {"head", "Neck"},
                      {"leftUpperArm", "LeftShoulder"},
                      {"leftLowerArm", "LeftArm"},
                      {"leftHand", "LeftHand"}};
    for (const bool old : {true, false}) {
        GltfBuilder file = rigGltf(plan);
        for (const auto& [bone, name] : bones) {
            if (old)
                file["/extensions/VRM/humanoid/humanBones"].push_back({{"bone", bone}, {"node", nodeIn(plan, name)}});
            else
                file["/extensions/VRMC_vrm/humanoid/humanBones"][bone]["node"] = nodeIn(plan, name);
        }
        Names found = rolesIn(plan, file);
        CHECK(found["head"] == "Neck");
        CHECK(found["left_forearm"] == "LeftArm");
        CHECK(found["left_foot"] == "LeftFoot"); // The map left the legs out.
    }
}

TEST_CASE("an animal's neck and tail are found by name and by shape, whichever way it faces") {
    const RigPlan plan = sauropodPlan();
    RigStyle backward = nameless;
    backward.placed.rotation = fromRotationVector({0, pi, 0});
    for (const RigStyle& style : {RigStyle{}, nameless, backward}) {
        const GltfBuilder file = rigGltf(plan, style);
        Names found = rolesIn(plan, file);
        CHECK(found["neck_base"] == "Neck1");
        CHECK(found["head"] == "Head");
        const Model model = modelOf(file);
        const RigReading reading = readRig(model);
        CHECK_FALSE(reading.humanoid);
        REQUIRE(reading.springs.size() == 1);
        CHECK(model.skeleton.joints[reading.springs[0].first].node == nodeIn(plan, "Tail1"));
        CHECK(model.skeleton.joints[reading.springs[0].last].node == nodeIn(plan, "Tail4"));
    }
}

TEST_CASE("a joint is referred to by name, then with its parent, then by node") {
    Skeleton skeleton = chainSkeleton(std::vector<vec3>(5, upAxis));
    const std::array names{"tip", "foot.R", "tip", "", "hand"};
    for (size_t joint = 0; joint < names.size(); ++joint)
        skeleton.joints[joint].name = names[joint];
    CHECK(jointReference(skeleton, 2) == "foot.R/tip");
    CHECK(jointReference(skeleton, 3) == "#3");
    for (int joint = 0; joint < skeleton.size(); ++joint)
        CHECK(findJoint(skeleton, jointReference(skeleton, joint)) == joint);
    CHECK_MENTIONS(errorOf([&] { findJoint(skeleton, "foot.L"); }), "did you mean \"foot.R\"");
}

} // namespace sinew
