#include "fixtures/helpers.h"
#include "motion/neck/strike.h"

#include <utility>

namespace sinew {
namespace {

// A strike by a neck whose bite point is always on its goal. The base is at the origin.
struct IdealStrike {
    IdealStrike(float length, Random& random) {
        const auto place = [&] {
            return random.direction(glm::radians(100.0F)) * (random.uniform(0.5F, 0.95F) * length);
        };
        input.restingTarget = state.goal = place();
        input.prey = place();
        input.neckLength = length;
        beginStrike(input.prey - state.goal, state);
    }

    void step() {
        input.prey += input.preyVelocity * dt;
        input.headDirection = directionOr(state.goal, forwardAxis);
        stepStrike(params, input, dt, state);
        testBite(params, input.prey - state.goal, state);
        clock += dt;
    }

    // The prey gains `dart` metres a second, `early` seconds before the head is due.
    bool catches(vec3 dart = vec3(0), float early = 0) {
        while (isLunging(state.phase)) {
            step();
            if (clock >= state.timing.arrival - early)
                input.preyVelocity += std::exchange(dart, vec3(0));
        }
        return state.caught;
    }

    [[nodiscard]] vec3 crosswise(Random& random) const {
        return directionAcross(random.direction(), glm::normalize(input.prey));
    }

    StrikeParams params;
    StrikeInput input;
    StrikeState state;
    float dt = tickSeconds;
    float clock = 0;
};

constexpr int idealTrials = 200;

} // namespace

TEST_CASE("a strike's goal keeps within its top speed and acceleration, for any neck, time step and prey") {
    Random random{21};
    for (int trial = 0; trial < 3 * idealTrials; ++trial) {
        const float length = 0.3F * std::pow(40.0F, random.uniform());
        IdealStrike strike(length, random);
        strike.params.topSpeed = random.uniform(1, 12);
        strike.params.acceleration = random.uniform(10, 400);
        strike.dt = trial % 2 == 0 ? tickSeconds : 1.0F / 40;
        vec3 velocity(0);
        float speed = 0;
        float acceleration = 0;
        while (strike.state.phase != StrikePhase::Idle) {
            if (random.uniform() < 0.1F)
                strike.input.preyVelocity = random.direction() * (2 * length);
            const vec3 before = strike.state.goal;
            strike.step();
            const vec3 next = (strike.state.goal - before) / (strike.dt * length);
            speed = std::max(speed, glm::length(next));
            acceleration = std::max(acceleration, glm::distance(std::exchange(velocity, next), next) / strike.dt);
        }
        CHECK(speed <= 1.01F * strike.params.topSpeed);
        CHECK(acceleration <= 1.01F * strike.params.acceleration);
        CHECK(glm::distance(strike.state.goal, strike.input.restingTarget) < 0.02F * length);
    }
}

TEST_CASE("a strike lands on still prey at any top speed, and at a coarse time step") {
    Random random{22};
    for (int trial = 0; trial < idealTrials; ++trial) {
        IdealStrike strike(random.uniform(2, 10), random);
        strike.params.topSpeed = random.uniform(1, 12);
        strike.params.acceleration = random.uniform(10, 400);
        strike.dt = trial % 2 == 0 ? tickSeconds : 1.0F / 40;
        CHECK(strike.catches());
    }
}

TEST_CASE("a dart before a strike commits is followed, and one after it escapes") {
    Random random{23};
    int followed = 0;
    int escaped = 0;
    int homedOn = 0;
    for (int trial = 0; trial < idealTrials; ++trial) {
        IdealStrike strike(4, random);
        strike.params.chaseTime = 2; // However long it is, it brings no homing back.
        const vec3 dart = 3.0F * strike.crosswise(random);
        const float commit = strike.params.commitTime;
        followed += IdealStrike(strike).catches(dart, commit + 0.03F) ? 1 : 0;
        escaped += IdealStrike(strike).catches(dart, commit - 0.01F) ? 0 : 1;
        strike.params.commitTime = 0;
        homedOn += strike.catches(dart, commit - 0.01F) ? 1 : 0;
    }
    MESSAGE(followed, " followed, ", escaped, " escaped, ", homedOn, " caught with no commitment");
    CHECK(followed >= idealTrials * 98 / 100);
    CHECK(escaped >= idealTrials * 95 / 100);
    CHECK(homedOn >= idealTrials * 98 / 100);
}

TEST_CASE("with no lead a strike misses crossing prey that a full lead catches") {
    Random random{24};
    int withLead = 0;
    int without = 0;
    for (int trial = 0; trial < idealTrials; ++trial) {
        IdealStrike strike(4, random);
        strike.input.preyVelocity = 3.0F * strike.crosswise(random);
        withLead += IdealStrike(strike).catches() ? 1 : 0;
        strike.params.lead = 0;
        without += strike.catches() ? 1 : 0;
    }
    MESSAGE(withLead, " with lead, ", without, " without");
    CHECK(withLead == idealTrials);
    CHECK(without <= idealTrials * 5 / 100);
}

TEST_CASE("a strike that is told no neck length arrives on time, however far it has to go") {
    Random random{25};
    for (int trial = 0; trial < idealTrials; ++trial) {
        IdealStrike strike(20, random);
        strike.input.neckLength = 0;
        CHECK(strike.catches());
        CHECK(strike.clock <= strike.params.windUpTime + strike.params.reachTime + 2 * tickSeconds);
    }
}

} // namespace sinew
