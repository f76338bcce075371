#include "motion/neck/smooth/lanes.h"

#include "motion/neck/smooth/neck_jacobian.h"
#include "motion/neck/smooth/neck_sweep.h"

namespace sinew {
namespace lanes {
namespace {

using Doubles = double __attribute__((vector_size(8 * laneCount)));

Eight all(float value) {
    return value - Eight{};
}
Lanes3 all(vec3 v) {
    return {all(v.x), all(v.y), all(v.z)};
}
Eight maximum(Eight a, Eight b) {
    return a < b ? b : a;
}
Eight minimum(Eight a, Eight b) {
    return b < a ? b : a;
}
Eight root(Eight value) {
    for (int lane = 0; lane < laneCount; ++lane)
        value[lane] = std::sqrt(value[lane]);
    return value;
}
bool any(LaneMask mask) {
    int found = 0;
    for (int lane = 0; lane < laneCount; ++lane)
        found |= mask[lane];
    return found != 0;
}
Lanes2 choose(LaneMask mask, const Lanes2& a, const Lanes2& b) {
    return {mask ? a.x : b.x, mask ? a.y : b.y};
}
Lanes3 choose(LaneMask mask, const Lanes3& a, const Lanes3& b) {
    return {mask ? a.x : b.x, mask ? a.y : b.y, mask ? a.z : b.z};
}
Eight dot(const Lanes2& a, const Lanes2& b) {
    return a.x * b.x + a.y * b.y;
}
Eight useOfLimit(const Lanes2& swing, float limit) {
    return Lanes2{swing.x / limit, swing.y / limit}.squared();
}

// The single path keeps a running sum for every fourth bone.
template <class Value>
Value total(const std::array<Value, 4>& parts) {
    return (parts[0] + parts[2]) + (parts[1] + parts[3]);
}

struct Matrix {
    Lanes2 first; // Columns.
    Lanes2 second;

    static Matrix of(Eight diagonal) { return {{diagonal, Eight{}}, {Eight{}, diagonal}}; }
    Lanes2 operator*(const Lanes2& v) const { return first * v.x + second * v.y; }
    Matrix operator*(const Matrix& m) const { return {*this * m.first, *this * m.second}; }
    [[nodiscard]] Matrix plus(Eight diagonal) const {
        return {{first.x + diagonal, first.y}, {second.x, second.y + diagonal}};
    }
    [[nodiscard]] Lanes2 asSymmetric(const Lanes2& v) const { return Matrix{first, {first.y, second.y}} * v; }
    [[nodiscard]] Matrix inverse() const {
        const Eight scale = 1.0F / (first.x * second.y - second.x * first.y);
        return {Lanes2{second.y, -first.y} * scale, Lanes2{-second.x, first.x} * scale};
    }
};

Matrix choose(LaneMask mask, const Matrix& a, const Matrix& b) {
    return {choose(mask, a.first, b.first), choose(mask, a.second, b.second)};
}

void bendAll(const NeckProblem& problem, LanePoses& poses) {
    const Chain& chain = problem.chain;
    LanesQuat turn{all(1), {}};
    std::array<Eight, 4> energy{};
    std::array<Eight, 4> curl{};
    poses.largestSwing = Eight{};
    poses.joints[0] = all(chain.base);
    for (int bone = 0; bone < chain.count; ++bone) {
        const Lanes2& swing = poses.swings[bone];
        const Eight squared = swing.squared();
        const LanesQuat by =
            smallRotation(all(chain.pitchAxes[bone]) * swing.x + all(chain.yawAxes[bone]) * swing.y, squared);
        const auto [x, y, z] = turn.axis;
        turn = {(turn.w * by.w - x * by.axis.x) - (y * by.axis.y + z * by.axis.z),
                {(turn.w * by.axis.x + x * by.w) + (y * by.axis.z - z * by.axis.y),
                 (turn.w * by.axis.y + y * by.w) + (z * by.axis.x - x * by.axis.z),
                 (turn.w * by.axis.z + z * by.w) + (x * by.axis.y - y * by.axis.x)}};
        poses.locals[bone] = by;
        poses.turns[bone] = turn;
        poses.directions[bone] = turn.rotate(all(chain.directions[bone]));
        const Eight length = chain.lengths[bone] * (bone < chain.stretchable ? 1.0F + poses.stretch : all(1));
        poses.joints[bone + 1] = poses.joints[bone] + poses.directions[bone] * length;
        poses.largestSwing = maximum(poses.largestSwing, squared);
        energy[bone % 4] += problem.stiffness[bone] * squared;
        curl[bone % 4] += root(squared);
    }
    const Lanes3 miss = poses.target - poses.joints[chain.count];
    poses.miss = root(miss.dot(miss));
    poses.energy = total(energy);
    poses.curl = total(curl);
}

// Its parts are those of neck_step.cpp, neck_jacobian.cpp, neck_sweep.cpp and neck_forces.cpp, which explain them.
class Step {
public:
    Step(const NeckProblem& neck, LanePoses& bent, bool maySweep)
        : sweeps(maySweep), problem(neck), chain(neck.chain), poses(bent) {
        const Lanes3& tip = poses.joints[chain.count];
        for (int bone = 0; bone < chain.count; ++bone) {
            const Lanes3& along = poses.directions[bone];
            const Lanes3 turnedPitch = poses.turns[bone].rotate(all(chain.pitchAxes[bone]));
            const Lanes3 lever = (tip - poses.joints[bone]) * all(1 / chain.length);
            joints[bone].byPitch = (turnedPitch - along * (poses.swings[bone].y * 0.5F)).cross(lever);
            joints[bone].byYaw = (turnedPitch.cross(along) + along * (poses.swings[bone].x * 0.5F)).cross(lever);
            compliances[bone] = 1 / static_cast<float>(chain.count) / problem.stiffness[bone];
        }
        const Lanes3 gap = poses.target - tip;
        const Lanes3 miss{gap.x / chain.length, gap.y / chain.length, gap.z / chain.length};
        const Eight strength = root(poses.pull.dot(poses.pull));
        move = miss +
               choose(strength > settings.strongestPull, poses.pull * (settings.strongestPull / strength), poses.pull) *
                   all(minTipCompliance);
        byStretch =
            (poses.joints[chain.stretchable] - all(chain.base)) * (1.0F / (chain.length * (1.0F + poses.stretch)));
        tipCompliance = minTipCompliance + root(miss.dot(miss)) / settings.strongestPull;
    }

    void run(const LaneMask& active) {
        solve(active, poses.pull);
        const LaneMask tauter = pull.dot(poses.outward) > 2.0F * root(poses.pull.dot(poses.pull)) + tensionRetryMargin;
        if (any(active & tauter & ~declined))
            solve(active & tauter & ~declined, Lanes3(pull));
        applyStep(active);
    }

private:
    struct Joint {
        Lanes3 byPitch;
        Lanes3 byYaw;
        Lanes2 wanted; // The step's swing.
        Eight tension;
        LaneMask limited;
        Lanes2 outside;
        std::array<Lanes2, 4> perForce;
        Matrix carry;
        Lanes2 turn;

        [[nodiscard]] Lanes2 moment(const Lanes3& force) const {
            return {(byPitch.x * force.x + byPitch.z * force.z) + byPitch.y * force.y,
                    (byYaw.x * force.x + byYaw.z * force.z) + byYaw.y * force.y};
        }
    };

    struct ConstraintResponse {
        Lanes3 drift;
        Lanes3 diagonal;
        Lanes3 across; // xy, yz and zx.

        ConstraintResponse operator+(const ConstraintResponse& b) const {
            return {drift + b.drift, diagonal + b.diagonal, across + b.across};
        }
    };

    // For the lanes of `mask`, whose `wanted`, `pull` and `growth` it sets.
    void solve(LaneMask mask, const Lanes3& lastTipForce) {
        LaneMask coupled{};
        for (int bone = 0; bone < chain.count; ++bone) {
            Joint& joint = joints[bone];
            joint.tension = maximum(poses.directions[bone].dot(lastTipForce) - ignoredTension, Eight{}) *
                            chain.lengths[bone] * (1 / chain.length);
            joint.limited = useOfLimit(poses.swings[bone], problem.limits[bone].x) > activeLimitUse;
            coupled |= joint.limited | (joint.tension > 0);
        }
        if (any(mask & ~coupled))
            coupled |= solveUncoupled(mask & ~coupled);
        mask &= coupled;
        if (!sweeps)
            declined |= mask;
        if (!sweeps || !any(mask))
            return;
        for (int bone = 0; bone < chain.count; ++bone) {
            const Lanes2& swing = poses.swings[bone];
            const Lanes2 last = joints[bone].moment(lastTipForce) * all(compliances[bone]);
            joints[bone].outside = swing * maximum(all(1.01F), dot(last, swing) / dot(swing, swing));
        }
        for (int round = 0; round < maxLimitRounds && any(mask); ++round) {
            solveForces(mask, sweepToBase());
            mask &= sweepToTip(mask);
        }
    }

    void solveForces(LaneMask mask, const ConstraintResponse& response) {
        using Wide = Wide3Of<Doubles>;
        const auto wide = [](Eight value) { return __builtin_convertvector(value, Doubles); };
        const auto narrow = [](Doubles value) { return __builtin_convertvector(value, Eight); };
        const auto wideVector = [&](const Lanes3& v) { return Wide{wide(v.x), wide(v.y), wide(v.z)}; };
        const Wide diagonal = wideVector(response.diagonal);
        const Wide across = wideVector(response.across);
        const Wide x{diagonal.x + wide(tipCompliance), across.x, across.z};
        const Wide y{across.x, diagonal.y + wide(tipCompliance), across.y};
        const Wide z{across.z, across.y, diagonal.z + wide(tipCompliance)};
        const std::array cofactors{y.cross(z), z.cross(x), x.cross(y)};
        Doubles determinant = x.dot(cofactors[0]);
        for (int lane = 0; lane < laneCount; ++lane)
            determinant[lane] = std::max(double{determinant[lane]}, 1e-30);
        const Doubles scale = 1.0 / determinant;
        const auto inverted = [&](const Wide& v) {
            return Wide{cofactors[0].dot(v), cofactors[1].dot(v), cofactors[2].dot(v)} * scale;
        };
        const Wide lengthening = wideVector(byStretch);
        const Wide forResidual = inverted(wideVector(move - response.drift));
        const Wide forStretch = inverted(lengthening);
        const auto along = [&](double start, const Wide& v) {
            return start + v.x * lengthening.x + v.y * lengthening.y + v.z * lengthening.z;
        };
        const Doubles tension = along(-settings.stretchPull, forResidual);
        const Eight unclamped = narrow(tension / along(1e-12, forStretch));
        const Eight allowed = minimum(maximum(unclamped, -poses.stretch), problem.maxStretch - poses.stretch);
        const Eight stretch = ((narrow(tension) > 0) | (poses.stretch > 0)) ? allowed : Eight{};
        const Wide force = forResidual - forStretch * wide(stretch);
        pull = choose(mask, {narrow(force.x), narrow(force.y), narrow(force.z)}, pull);
        growth = mask ? stretch : growth;
    }

    // Returns the lanes in which a joint would pass its limit.
    LaneMask solveUncoupled(LaneMask mask) {
        std::array<ConstraintResponse, 4> parts{};
        for (int bone = 0; bone < chain.count; ++bone) {
            ConstraintResponse& part = parts[bone % 4];
            part.drift =
                part.drift + joints[bone].byPitch * -poses.swings[bone].x + joints[bone].byYaw * -poses.swings[bone].y;
            for (const Lanes3* lever : {&joints[bone].byPitch, &joints[bone].byYaw}) {
                const Lanes3 scaled = *lever * all(compliances[bone]);
                part.diagonal = part.diagonal + Lanes3{scaled.x * lever->x, scaled.y * lever->y, scaled.z * lever->z};
                part.across = part.across + Lanes3{scaled.x * lever->y, scaled.y * lever->z, scaled.z * lever->x};
            }
        }
        solveForces(mask, total(parts));
        LaneMask passed{};
        for (int bone = 0; bone < chain.count; ++bone) {
            Joint& joint = joints[bone];
            const Lanes2 swing = Lanes2{joint.byPitch.dot(pull), joint.byYaw.dot(pull)} * all(compliances[bone]);
            joint.wanted = choose(mask, swing, joint.wanted);
            passed |= useOfLimit(swing, problem.limits[bone].x) > 1;
        }
        return passed;
    }

    ConstraintResponse sweepToBase() {
        ConstraintResponse sums{};
        std::array<Lanes2, 4> absorbed{};
        Matrix stiffness{};
        LaneMask uneven{};
        for (int bone = chain.count - 1; bone >= 0; --bone) {
            Joint& joint = joints[bone];
            const Eight plain = all(compliances[bone]);
            const Matrix beyond = stiffness.plus(joint.tension);
            const Eight carry = 1.0F / (1.0F + plain * beyond.first.x);
            Lanes2 offset = Lanes2{} - poses.swings[bone];
            Matrix compliance = Matrix::of(carry * plain);
            joint.carry = Matrix::of(carry);
            stiffness = Matrix::of(carry * beyond.first.x);
            if (any(uneven |= joint.limited)) {
                const Eight perLength = 1.0F / root(joint.outside.squared());
                const Eight shrink = problem.limits[bone].x * perLength;
                const Lanes2 tangent = Lanes2{-joint.outside.y, joint.outside.x} * perLength;
                const Matrix slope{tangent * (tangent.x * shrink), tangent * (tangent.y * shrink)};
                const Matrix own =
                    choose(joint.limited, {slope.first * plain, slope.second * plain}, Matrix::of(plain));
                offset =
                    choose(joint.limited,
                           joint.outside * shrink + slope * (Lanes2{} - joint.outside) - poses.swings[bone], offset);
                joint.carry = choose(uneven, (own * beyond).plus(all(1)).inverse(), joint.carry);
                compliance = choose(uneven, joint.carry * own, compliance);
                stiffness = choose(uneven, beyond * joint.carry, stiffness);
            }
            const std::array moments{Lanes2{joint.byPitch.x, joint.byYaw.x} - absorbed[0],
                                     Lanes2{joint.byPitch.y, joint.byYaw.y} - absorbed[1],
                                     Lanes2{joint.byPitch.z, joint.byYaw.z} - absorbed[2]};
            std::array<Lanes2, 4>& perForce = joint.perForce;
            for (size_t row = 0; row < 3; ++row) {
                perForce[row] = compliance.asSymmetric(moments[row]);
                absorbed[row] = absorbed[row] + beyond.asSymmetric(perForce[row]);
            }
            perForce[3] = compliance.asSymmetric(Lanes2{} - absorbed[3]) + joint.carry * offset;
            absorbed[3] = absorbed[3] + beyond.asSymmetric(perForce[3]);
            const auto schur = [&](size_t row, size_t other) { return dot(perForce[other], moments[row]); };
            sums = sums + ConstraintResponse{{schur(0, 3), schur(1, 3), schur(2, 3)},
                                             {schur(0, 0), schur(1, 1), schur(2, 2)},
                                             {schur(0, 1), schur(1, 2), schur(0, 2)}};
        }
        return sums;
    }

    // Returns the lanes in which the joints that were taken to be at their limits were the wrong ones.
    LaneMask sweepToTip(LaneMask mask) {
        Lanes2 turn{};
        for (Joint& joint : std::span(joints).first(chain.count)) {
            const std::array<Lanes2, 4>& per = joint.perForce;
            turn = joint.turn =
                joint.carry * turn + total<Lanes2>({per[0] * pull.x, per[1] * pull.y, per[2] * pull.z, per[3]});
        }
        Lanes2 tensionMoment{};
        LaneMask unsettled{};
        for (int bone = chain.count - 1; bone >= 0; --bone) {
            Joint& joint = joints[bone];
            const float limit = problem.limits[bone].x;
            tensionMoment = tensionMoment + joint.turn * joint.tension;
            joint.outside = choose(joint.limited, (joint.moment(pull) - tensionMoment) * all(compliances[bone]),
                                   poses.swings[bone] + (joint.turn - (bone > 0 ? joints[bone - 1].turn : Lanes2{})));
            const LaneMask limited = useOfLimit(joint.outside, limit) > 1;
            unsettled |= limited ^ joint.limited;
            joint.limited = limited;
            const Lanes2 held = joint.outside * (limit * (1.0F / root(joint.outside.squared())));
            joint.wanted = choose(mask, choose(limited, held, joint.outside), joint.wanted);
        }
        return unsettled;
    }

    void applyStep(LaneMask active) {
        Lanes2 turn{};
        Eight turnSquared{};
        Eight swingSquared{};
        std::array<Eight, 4> energy{};
        for (int first = 0; first < chain.count; first += 4) {
            std::array<Lanes2, 4> changes{};
            for (int bone = first; bone < std::min(first + 4, chain.count); ++bone) {
                const Lanes2& change = changes[bone % 4] = joints[bone].wanted - poses.swings[bone];
                swingSquared = maximum(swingSquared, change.squared());
                energy[bone % 4] += problem.stiffness[bone] * change.squared();
            }
            turn = turn + total(changes);
            turnSquared = maximum(turnSquared, turn.squared());
        }
        const Eight swing = root(swingSquared);
        const Eight fraction =
            minimum(minimum(all(1), settings.largestTurn / (maximum(root(turnSquared), swing) + 1e-9F)),
                    settings.largestSwing / (swing + 1e-9F));
        poses.stepSize = declined ? all(INFINITY) : total(energy) * fraction * fraction;
        active &= poses.stepSize < INFINITY;
        for (int bone = 0; bone < chain.count; ++bone)
            poses.swings[bone] = choose(
                active, poses.swings[bone] + (joints[bone].wanted - poses.swings[bone]) * fraction, poses.swings[bone]);
        poses.stretch = active
                            ? maximum(Eight{}, poses.stretch + growth * (growth > 0 ? fraction * fraction : fraction))
                            : poses.stretch;
        poses.pull = choose(active, pull, poses.pull);
        bendAll(problem, poses);
    }

    static constexpr StepSettings settings{};
    alignas(sizeof(Eight)) PerBone<Joint> joints;
    Lanes3 move;
    Lanes3 byStretch;
    Eight tipCompliance;
    Lanes3 pull{};
    Eight growth{};
    LaneMask declined{};
    PerBone<float> compliances;
    bool sweeps;
    const NeckProblem& problem;
    const Chain& chain;
    LanePoses& poses;
};

} // namespace
} // namespace lanes

// This file is compiled for AVX2. Flattening leaves no inline function in it for the linker to hand to other callers.
[[gnu::flatten]] void bendLanes(const NeckProblem& problem, LanePoses& poses) {
    lanes::bendAll(problem, poses);
}

[[gnu::flatten]] void stepLanes(const NeckProblem& problem, LanePoses& poses, const LaneMask& active, bool sweeps) {
    lanes::Step(problem, poses, sweeps).run(active);
}

} // namespace sinew
