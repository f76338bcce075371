#include "editor/session/link_editing.h"
#include "editor/session/player_actions.h"
#include "editor/session/session.h"
#include "fixtures/helpers.h"
#include "scene/joint_reference.h"
#include "view/flesh_overlay.h"

namespace sinew {
namespace {

// Two of the built-in character, standing still and face to face, between two walls.
std::shared_ptr<const SandboxScene> twoFacing(float gap) {
    const SandboxScene& character = *builtIn("character");
    SandboxSpec spec = character.spec;
    const PropSpec wall = std::ranges::find(spec.stances, "peering", &StanceSpec::name)->props.front();
    spec.props = {wall, wall};
    spec.props[0].position = {0, 0, -4};
    spec.props[1].position = {0, 0, 5};
    StanceSpec& stance = spec.stances.front();
    stance.props.clear();
    stance.links.clear();
    ActorSpec other = spec.actors.front();
    other.name = "other";
    other.position = {0, 0, gap};
    other.heading = 180;
    spec.actors.push_back(other);
    stance.poses["other"] = stance.poses["character"];
    for (CameraSpec& camera : stance.cameras)
        camera.views["other"] = camera.views["character"];
    spec.stances = {stance, stance};
    spec.stances[1].name = "second";
    return rebuildScene(spec, character.models);
}

struct Linking {
    explicit Linking(float gap = 0.9F) : opened(twoFacing(gap)) {
        for (const char* speed : {"autopilot.radius_speed", "autopilot.spin_speed", "autopilot.path_speed"})
            session.edit({speed, 0.0F});
        session.steering.hold(session.cursor());
        play(1);
    }

    void play(float seconds) {
        for (int tick = 0; tick < static_cast<int>(seconds * ticksPerSecond); ++tick)
            session.advance(tickSeconds);
    }
    void change(const std::function<void(SandboxSpec&)>& work) {
        SceneEdit edit(session.scene(), session.params().selected);
        work(edit.spec);
        session.editScene(edit);
    }
    void link(Follower follower, const Leader& leader, LinkStart start) {
        change([&](SandboxSpec& spec) { addPickedLink(posed(), follower, leader, start, spec); });
    }

    [[nodiscard]] PosedFrame posed() const { return {session.scene(), session.liveWorld().frame}; }
    [[nodiscard]] Follower effector(const char* name) const { return {0, opened->actors[0].findEffector(name)}; }
    [[nodiscard]] int joint(const char* name) const { return findJoint(opened->actors[0].skeleton, name); }
    [[nodiscard]] Transform place(int actor, const char* name) const {
        return posed().place(jointAnchor(opened->actors[actor], actor, joint(name)));
    }
    [[nodiscard]] Leader origin(int actor, const char* name) const {
        return {actor, joint(name), -1, place(actor, name).translation};
    }
    // The left wrist's largest move in one tick, in metres.
    float largestStep(float seconds) {
        float largest = 0;
        for (int tick = 0; tick < static_cast<int>(seconds * ticksPerSecond); ++tick) {
            const vec3 before = place(0, "hand_l").translation;
            session.advance(tickSeconds);
            largest = std::max(largest, glm::distance(before, place(0, "hand_l").translation));
        }
        return largest;
    }

    std::shared_ptr<const SandboxScene> opened;
    Session session{opened, opened->params};
};

} // namespace

TEST_CASE("a picked link fades in while the world runs on, and fades out when it is undone") {
    Linking linking;
    const auto gap = [&] {
        return glm::distance(linking.place(0, "hand_l").translation, linking.place(1, "hand_r").translation);
    };
    REQUIRE(gap() > 0.2F);
    const std::int64_t tick = linking.session.liveWorld().tick;
    linking.link(linking.effector("left_hand"), linking.origin(1, "hand_r"), LinkStart::AtPoint);
    CHECK(linking.session.liveWorld().tick == tick);
    const LinkSpec link = linking.session.scene().spec.stances[0].links.at(0);
    CHECK(link == LinkSpec{"character", "left_hand", "other", "hand_r", link.offset, link.rotation});
    CHECK(linking.largestStep(1.5F) < 0.05F);
    CHECK(glm::distance(linking.place(0, "hand_l").translation,
                        linking.posed().place(linking.session.scene().links.at(0).anchor).translation) < 0.02F);
    CHECK(gap() < 0.15F);

    linking.session.restore(linking.session.undo().value());
    CHECK(linking.largestStep(1.5F) < 0.05F);
    CHECK(gap() > 0.2F);
}

TEST_CASE("a link keeps its fade when others come and go, and when it moves to every stance") {
    Linking linking;
    linking.link(linking.effector("gaze"), linking.origin(1, "head"), LinkStart::AtPoint);
    linking.play(1);
    linking.link(linking.effector("left_hand"), linking.origin(1, "hand_r"), LinkStart::AtPoint);
    linking.play(0.1F);
    const std::vector<float>& fades = linking.session.liveWorld().linkFades;
    const float partial = fades.at(1);
    REQUIRE((partial > 0 && partial < 1));
    linking.change([](SandboxSpec& spec) { CHECK(addLink(removeLink(1, spec), everyStance, spec) == 0); });
    CHECK(fades == std::vector{partial, 1.0F});
    linking.change([](SandboxSpec& spec) { CHECK(addLink(statedLink(spec, 1), 1, spec) == 2); });
    CHECK(fades == std::vector{partial, 1.0F, 0.0F});
    linking.change([](SandboxSpec& spec) { removeLink(0, spec); });
    CHECK(fades == std::vector{1.0F, 0.0F});
}

TEST_CASE("a link that keeps the present offset has its goal on the effector, turned as that is") {
    for (const auto& names : {std::pair{"left_hand", "hand_l"}, {"right_hand", "hand_r"}, {"left_foot", "foot_l"}}) {
        Linking linking;
        const Transform before = linking.place(0, names.second);
        linking.link(linking.effector(names.first), linking.origin(1, "hand_r"), LinkStart::KeepingOffset);
        const SandboxScene& scene = linking.session.scene();
        const Transform goal = linking.posed().place(scene.links.at(0).anchor);
        CHECK(glm::distance(goal.translation, before.translation) < 0.002F);
        CHECK(std::abs(glm::dot(goal.rotation, before.rotation)) > 0.9999F);
        CHECK(glm::distance(leaderFrame(linking.posed(), scene.links[0], statedLink(scene.spec, 0)).translation,
                            linking.place(1, "hand_r").translation) < 1e-4F);
        CHECK((linkOverMouse(scene, linking.session.liveWorld().frame) != nullptr) ==
              (names.first == std::string("right_hand")));
    }
}

TEST_CASE("a click on a body picks the joint under it, and either hand lays its palm there") {
    for (const char* name : {"left_hand", "right_hand"}) {
        Linking linking;
        const Follower hand = linking.effector(name);
        const Ray down{linking.place(1, "head").translation + 2.0F * upAxis, -upAxis};
        const Leader crown = leaderOnRay(linking.session.scene(), linking.posed(), hand, down).value();
        CHECK((crown.actor == 1 && crown.joint == linking.joint("head")));
        linking.link(hand, crown, LinkStart::AtPoint);
        const Transform goal = linking.posed().place(linking.session.scene().links.at(0).anchor);
        const vec3 palm = goal.rotation * (name == std::string("right_hand") ? leftAxis : -leftAxis);
        CHECK(glm::dot(palm, crown.normal.value()) < -0.99F);
        const float height = glm::dot(goal.translation - crown.point, crown.normal.value());
        CHECK((height > 0.005F && height < 0.06F));
    }
}

TEST_CASE("a hand that is sent to a joint stops at the skin, and a gaze goes to the joint itself") {
    for (const auto& [actor, joint] : {std::pair{1, "head"}, {1, "spine_02"}, {1, "hips"}, {0, "spine_03"}}) {
        const std::string place = std::to_string(actor) + " " + joint;
        CAPTURE(place);
        Linking linking(0.7F);
        linking.link(linking.effector("gaze"), linking.origin(1, "head"), LinkStart::AtPoint);
        CHECK(statedLink(linking.session.scene().spec, 0).offset == vec3(0));
        linking.link(linking.effector("left_hand"), linking.origin(actor, joint), LinkStart::AtPoint);
        linking.play(1.5F);
        const vec3 palm = linking.place(0, "middle_01_l").translation;
        const std::vector<Capsule> flesh = linking.posed().flesh(actor);
        float gap = INFINITY;
        for (size_t index = 0; index < flesh.size(); ++index)
            if (!linking.opened->actors[actor].flesh[index].light)
                gap = std::min(gap, flesh[index].distance(palm));
        CHECK(gap > -0.01F);
        CHECK(gap < 0.06F);
    }
}

TEST_CASE("an effector is offered its own actor's joints, except those that it moves") {
    const Linking linking;
    const auto offers = [&](const char* effector, int actor, const char* joint) {
        return std::ranges::any_of(leaderOrigins(linking.posed(), linking.effector(effector)), [&](const Leader& each) {
            return each.actor == actor && each.joint == linking.joint(joint);
        });
    };
    CHECK((offers("left_hand", 0, "head") && offers("left_hand", 0, "hand_r") && offers("left_hand", 1, "hand_l")));
    CHECK(offers("gaze", 0, "hand_l"));
    CHECK_FALSE((offers("left_hand", 0, "hand_l") || offers("gaze", 0, "head") || offers("chest", 0, "hand_l")));
}

TEST_CASE("a click on the second of two like props links to that one, at the point clicked") {
    Linking linking;
    const Follower gaze = linking.effector("gaze");
    const Prop& second = linking.opened->props.at(1);
    const Model& model = *linking.opened->models.at(second.spec.model);
    const vec3 centre = second.spec.matrix() * vec4(meshBounds(model, restPose(model.skeleton)).value().centre(), 1);
    const Ray ray{centre + 3.0F * forwardAxis, -forwardAxis};
    const Leader wall = leaderOnRay(linking.session.scene(), linking.posed(), gaze, ray).value();
    REQUIRE(wall.prop == 1);
    linking.link(gaze, wall, LinkStart::AtPoint);
    const SandboxScene& scene = linking.session.scene();
    CHECK(statedLink(scene.spec, 0).to == "wall_2");
    CHECK(glm::distance(linking.posed().place(scene.links.at(0).anchor).translation, wall.point) < 0.002F);
}

TEST_CASE("a punch is offered only in a stance that has one") {
    CHECK(canPunch(*builtIn("character"), Run("character", {"stance=boxing"}).world.params.selected));
    CHECK_FALSE(canPunch(*builtIn("character"), Run("character", {"stance=sawing"}).world.params.selected));
}

TEST_CASE("a strike is not invited in a stance that has no prey") {
    CHECK(invitesStrike(*builtIn("jetty"), Run("jetty", {"stance=feeding"}).world.params.selected));
    CHECK_FALSE(invitesStrike(*builtIn("jetty"), Run("jetty", {"stance=stroking"}).world.params.selected));
}

TEST_CASE("the hint for the grip button says what a press then does") {
    Linking linking(0.8F);
    Session& session = linking.session;
    CHECK_FALSE(canGrip(session.scene(), session.params().selected));
    const auto placeProp = [&](float otherAt) {
        SandboxSpec spec = linking.opened->spec;
        spec.actors[1].position.z = otherAt;
        PropSpec& prop =
            spec.stances[0].props.emplace_back(PropSpec{{spec.props[0].model, vec3(-0.2F, 1.1F, 0.4F), 0, 0.02F}});
        prop.loose = true;
        prop.handles = {{.radius = 2}};
        const auto scene = rebuildScene(spec, linking.opened->models);
        session.takeOver(scene, makeWorld(*scene, session.params()));
        REQUIRE(canGrip(session.scene(), session.params().selected));
    };
    const auto press = [&] {
        const GripAction action = nextGripAction(session.scene(), session.liveWorld());
        session.steering.pressGrip();
        linking.play(3);
        const int leader = session.liveWorld().handling.props.at(0).leader;
        return std::pair(action, leader == noHand ? -1 : session.scene().handling.hands[leader].actor);
    };
    placeProp(0.8F);
    CHECK(press() == std::pair(GripAction::PickUp, 0));
    CHECK(press() == std::pair(GripAction::HandOver, 1));
    placeProp(4);
    CHECK(press() == std::pair(GripAction::PickUp, 0));
    CHECK(press() == std::pair(GripAction::LetGo, -1));
}

TEST_CASE("edited flesh takes effect in the running world, and is marked where it meets another's") {
    Linking linking(3);
    const size_t fitted = linking.opened->actors[0].flesh.size();
    CHECK(touchPoints(linking.posed()).empty());
    const std::int64_t tick = linking.session.liveWorld().tick;
    const vec3 head = linking.place(1, "head").translation;
    linking.change([&](SandboxSpec& spec) {
        spec.actors[0].flesh = linking.opened->actors[0].fleshSpecs;
        spec.actors[0].flesh.push_back({"", head + 0.15F * upAxis, std::nullopt, 0.1F});
    });
    const std::vector<vec3> touches = touchPoints(linking.posed());
    REQUIRE_FALSE(touches.empty());
    CHECK(glm::distance(touches.front(), head) < 0.2F);
    CHECK(linking.session.liveWorld().actors[0].state.solids.size() == fitted + 1);
    linking.play(0.1F);
    CHECK(linking.session.liveWorld().tick > tick);

    linking.change([](SandboxSpec& spec) { spec.actors[0].flesh.clear(); });
    CHECK(linking.session.scene().actors[0].flesh.size() == fitted);
}

} // namespace sinew
