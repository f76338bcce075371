#include "fixtures/helpers.h"

namespace sinew {
namespace {

constexpr TickInput keptStill{.steering = true};
constexpr TickInput oneClick{.steering = true, .strike = true};

// What one click leads to in two seconds.
struct Blow {
    explicit Blow(Run& run) {
        run.hold(vec2(0.5F), 2);
        const std::array names{"hand_l", "hand_r", "hips", "foot_l", "foot_r"};
        std::array<vec3, names.size()> first;
        std::ranges::transform(names, first.begin(), [&](const char* name) { return run.joint(name); });
        for (int tick = 0; tick < 2 * ticksPerSecond; ++tick) {
            run.tick(tick == 0 ? oneClick : keptStill);
            const auto moved = [&](size_t index) { return run.joint(names[index]) - first[index]; };
            left = std::max(left, moved(0).z);
            right = std::max(right, moved(1).z);
            hipsForward = std::max(hipsForward, moved(2).z);
            hipsBack = std::max(hipsBack, -moved(2).z);
            feet = std::max({feet, glm::length(moved(3)), glm::length(moved(4))});
            offGuard = std::max(glm::length(moved(0)), glm::length(moved(1)));
            bagSwing = std::max(bagSwing, glm::degrees(angleBetween(run.world.pendulum.swing * upAxis, upAxis)));
            touched = touched || run.driven().saw(EventKind::Touch);
        }
    }

    // The most that each moved, in metres.
    float left = 0;
    float right = 0;
    float hipsForward = 0;
    float hipsBack = 0;
    float feet = 0;
    float offGuard = 0; // At the end.
    float bagSwing = 0; // Degrees.
    bool touched = false;
};

Run stillBoxer(std::vector<std::string> settings = {}) {
    settings.insert(settings.end(), {"stance=boxing", "pose.clip_speed=0", "life.breath=0"});
    return Run("character", settings);
}

int punchesThrown(Run& run, int actor, const TickInput& input, int seconds) {
    int punches = 0;
    for (int tick = 0; tick < seconds * ticksPerSecond; ++tick) {
        const int before = run.world.actors[actor].state.striker.thrown.punch;
        run.tick(input);
        punches += run.world.actors[actor].state.striker.thrown.punch != before ? 1 : 0;
    }
    return punches;
}

} // namespace

TEST_CASE("clicks punch with each hand in turn, the bag swings from the blow, and the boxer returns to his guard") {
    Run run = stillBoxer();
    run.hold(vec2(0.5F), 3);
    CHECK(angleBetween(run.world.pendulum.swing * upAxis, upAxis) < 1e-4F);

    const Blow jab(run);
    CHECK(jab.left > 0.2F);
    CHECK(jab.left > jab.right + 0.15F);
    CHECK(jab.touched);
    CHECK(jab.bagSwing > 3);
    CHECK(jab.feet < 0.001F);
    CHECK(jab.offGuard < 0.001F);
    const Blow cross(run);
    CHECK(cross.right > cross.left + 0.15F);
}

TEST_CASE("the hips coil and lunge behind a punch, unless strike.lunge is 0") {
    Run whole = stillBoxer();
    const Blow lunged(whole);
    CHECK(lunged.hipsBack > 0.003F);
    CHECK(lunged.hipsForward > 0.04F);

    Run armAlone = stillBoxer({"strike.lunge=0", "contact.strength=0"});
    const Blow plain(armAlone);
    CHECK(plain.left > 0.1F);
    CHECK(std::max(plain.hipsForward, plain.hipsBack) < 1e-4F);
}

TEST_CASE("the driven hand makes every punch") {
    Run run = stillBoxer({"effector=right_hand"});
    for (int click = 0; click < 2; ++click) {
        run.tick(oneClick);
        CHECK(run.world.actors[0].state.striker.thrown.hand == run.scene.actors[0].findEffector("right_hand"));
        run.hold(vec2(0.5F), 1);
    }
}

TEST_CASE("an actor strikes by itself only on autopilot, and a click is for the driven boxer alone") {
    Run run("pair");
    CHECK(punchesThrown(run, 0, keptStill, 6) == 0);
    CHECK(punchesThrown(run, 1, keptStill, 6) >= 2);
    CHECK(punchesThrown(run, 0, {}, 6) >= 2);

    Run patient("pair", {"bo:strike.every=0"});
    CHECK(punchesThrown(patient, 1, oneClick, 3) == 0);
    CHECK(punchesThrown(patient, 0, oneClick, 3) >= 6);
}

TEST_CASE("a punch with no such target, or by a foot, is refused by name") {
    const auto errorWith = [](const PunchSpec& punch) {
        SandboxSpec spec = builtIn("pair")->spec;
        spec.stances[0].punches = {punch};
        return errorOf([&] { buildScene(spec, builtIn("pair")->models); });
    };
    CHECK_MENTIONS(errorWith({"ann", "left_hand", "cy", "head"}), "punches[0]: there is no actor or prop \"cy\"");
    CHECK_MENTIONS(errorWith({"ann", "left_foot", "bo", "head"}), "only a hand can punch");
}

} // namespace sinew
