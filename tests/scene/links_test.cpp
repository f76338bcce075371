#include "fixtures/people.h"
#include "scene/links/impose_link.h"

namespace sinew {
namespace {

// Ann's right hand moves between the two of them.
SandboxSpec facingPair(bool annFirst = true) {
    std::vector<Person> cast{{"ann", vec3(0), 0, {-0.25F, 1, 0.4F}, vec3(-0.1F, 1.35F, 0.5F)},
                             {"bo", {0, 0, 0.9F}, 180}};
    if (!annFirst)
        std::ranges::reverse(cast);
    return specOf(cast);
}

float swaying(int tick) {
    return 0.5F + 0.5F * std::sin(0.1F * static_cast<float>(tick));
}

float handGap(const People& people) {
    return glm::distance(people.joint("bo", "hand_l"), people.joint("ann", "hand_r"));
}

} // namespace

TEST_CASE("a linked hand is on its leader in the same tick, whichever comes first") {
    for (const bool annFirst : {true, false}) {
        SandboxSpec spec = facingPair(annFirst);
        spec.links = {{"bo", "left_hand", "ann", "hand_r"}};
        People people(spec);
        for (int tick = 0; tick < 200; ++tick) {
            people.tick(swaying(tick));
            REQUIRE(handGap(people) < 1e-3F);
        }
        CHECK(people.replaysExactly(100, wandering));
    }
}

TEST_CASE("a hand that is linked to the same actor's other hand keeps its offset and rotation") {
    SandboxSpec spec = specOf({{"ann", vec3(0), 0, {-0.15F, 1.1F, 0.3F}, vec3(-0.1F, 1.3F, 0.35F)}});
    spec.links = {{"ann", "left_hand", "ann", "hand_r", {0.15F, 0, 0}, vec3(0, 0, 30)}};
    People people(spec);
    const Actor& ann = people.scene->actors[0];
    const auto placeOfHand = [&](const char* name) {
        return placeOf(jointAnchor(ann, 0, findJoint(ann.skeleton, name)), people.world);
    };
    for (int tick = 0; tick < 200; ++tick) {
        people.tick(swaying(tick));
        const Transform right = placeOfHand("hand_r");
        const Transform left = placeOfHand("hand_l");
        REQUIRE(glm::distance(right.localPoint(left.translation), {0.15F, 0, 0}) < 1e-3F);
        REQUIRE(glm::distance(toRotationVector(glm::conjugate(right.rotation) * left.rotation),
                              {0, 0, glm::radians(30.0F)}) < 0.01F);
    }
}

TEST_CASE("a link fades out and in smoothly, by its weight") {
    SandboxSpec spec = facingPair();
    spec.links = {{"bo", "left_hand", "ann", "hand_r"}};
    People people(spec);
    people.hold(0.5F, 1);
    for (const float weight : {0.0F, 1.0F}) {
        people.tick(0.5F, {{"bo:left_hand:link.weight", weight}});
        CHECK(people.unrest(0.5F) < 0.04F);
        CHECK((weight == 1 ? handGap(people) < 1e-3F : handGap(people) > 0.3F));
    }
}

TEST_CASE("a link follows a prop, stands off from it, and yields to the mouse if it is asked to") {
    SandboxSpec spec = facingPair();
    PropSpec& post = spec.props.emplace_back();
    post.model = spec.actors[0].model;
    post.label = "post";
    post.position = {-0.2F, 1.3F, 0.45F};
    spec.links = {{"bo", "right_hand", "post", "", vec3(0), {}, 1, 0.1F, true}};
    People people(spec);
    CHECK(glm::distance(people.joint("bo", "hand_r"), post.position) == doctest::Approx(0.1).epsilon(0.01));
    people.tick(0.5F, {{"actor", "bo"}});
    people.hold(0.5F, 1);
    CHECK(glm::distance(people.joint("bo", "hand_r"), post.position) > 0.4F);
}

TEST_CASE("a ring of links runs, and goals that cannot all be met give a still compromise") {
    SandboxSpec spec = facingPair();
    spec.links = {{"bo", "left_hand", "ann", "hand_r"},
                  {"ann", "left_hand", "bo", "hand_l", {0, 0.1F, 0}},
                  {"ann", "gaze", "bo", "head"},
                  {"bo", "gaze", "ann", "head"},
                  {"bo", "right_hand", "ann", "foot_l", {3, 0, 0}},
                  {"bo", "head", "ann", "head", {-0.6F, 0, 0.6F}, {}, 0.5F}};
    People people(spec);
    people.hold(0.5F, 6);
    CHECK(people.unrest(0.5F) < 1e-4F);
    CHECK(people.replaysExactly(100, wandering));
}

TEST_CASE("an imposed link replaces the stances' links on its effector, where it is in force") {
    const SandboxScene& pair = *builtIn("pair");
    const auto leadersOfGazes = [&](const char* text) {
        SandboxSpec spec = pair.spec;
        imposeLink(parseLink(text, spec, pair), pair, spec);
        CHECK(spec.links.size() == pair.spec.links.size() + 1);
        std::vector<std::string> left;
        for (const StanceSpec& stance : spec.stances)
            for (const LinkSpec& link : stance.links)
                left.push_back(link.actor + ">" + link.to);
        return left;
    };
    using Names = std::vector<std::string>;
    CHECK(leadersOfGazes("bo:left_hand=ann:hand_r") == Names{"ann>bo", "bo>ann", "ann>apple", "bo>apple"});
    CHECK(leadersOfGazes("bo:gaze=ann:foot_r") == Names{"ann>bo", "ann>apple"});
    CHECK(leadersOfGazes("bo:gaze=apple") == Names{"ann>bo", "bo>ann", "ann>apple"});
}

TEST_CASE("a link to something missing names it") {
    const People people(facingPair());
    const auto errorFor = [&](const char* text) {
        return errorOf([&] { parseLink(text, people.scene->spec, *people.scene); });
    };
    CHECK_MENTIONS(errorFor("bob:left_hand=ann:hand_r"), "no actor \"bob\"");
    CHECK_MENTIONS(errorFor("bo:tail=ann:hand_r"), "no effector \"tail\"");
    CHECK_MENTIONS(errorFor("bo:left_hand=anne:hand_r"), "no actor or prop \"anne\"");
    CHECK_MENTIONS(errorFor("bo:left_hand=ann:wing"), R"("ann": the model has no joint "wing")");
    CHECK_MENTIONS(errorFor("bo:left_hand=ann"), "needs a joint");
    CHECK_MENTIONS(errorFor("bo:left_hand"), "ACTOR:EFFECTOR=OTHER:JOINT");
    CHECK(parseLink(" bo : left_hand = ann : hand_r ", people.scene->spec, *people.scene) ==
          LinkSpec{"bo", "left_hand", "ann", "hand_r"});

    SandboxSpec spec = facingPair();
    spec.stances[0].links = {{"bo", "left_hand", "ann", "hand_r", vec3(0), {}, 2}};
    CHECK_MENTIONS(errorOf([&] { People{spec}; }), "stances[0].links[0]: weight");
}

} // namespace sinew
