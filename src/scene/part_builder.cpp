#include "scene/part_builder.h"

#include "motion/core/input_error.h"
#include "scene/joint_reference.h"

#include <fmt/format.h>

namespace sinew {
namespace {

int neededJoint(const ActorDef& def, const std::string& reference, const char* field) {
    if (reference.empty())
        throw InputError(fmt::format("{} is missing", field));
    return inContext(field, [&] { return findJoint(def.skeleton, reference); });
}

int optionalJoint(const ActorDef& def, const std::string& reference, const char* field) {
    return reference.empty() ? noJoint : neededJoint(def, reference, field);
}

void addPart(const TrunkSpec& spec, ActorDef& def) {
    const int hips = neededJoint(def, spec.hips, "hips");
    addTrunk(def, hips, neededJoint(def, spec.chest, "chest"), optionalJoint(def, spec.head, "head"));
}

void addPart(const LimbSpec& spec, ActorDef& def) {
    addLimb(def, spec.name, spec.type,
            {neededJoint(def, spec.upper, "upper"), neededJoint(def, spec.lower, "lower"),
             neededJoint(def, spec.end, "end")});
}

void addPart(const ChainSpec& spec, ActorDef& def) {
    const int first = neededJoint(def, spec.from, "from");
    NeckRig rig = makeNeckRig(def.skeleton, first, neededJoint(def, spec.to, "to"),
                              optionalJoint(def, spec.mouth, "mouth"), optionalJoint(def, spec.jaw, "jaw"), spec.tip);
    if (!spec.radii.empty())
        rig.radii = spec.radii;
    addChain(def, spec.name, std::move(rig), spec.strikes);
}

void addPart(const LookSpec& spec, ActorDef& def) {
    const int first = neededJoint(def, spec.from, "from");
    addLook(def, spec.name, first, neededJoint(def, spec.to, "to"));
}

void addPart(const SpringSpec& spec, ActorDef& def) {
    const int first = neededJoint(def, spec.from, "from");
    SpringChain chain(def.skeleton, first, neededJoint(def, spec.to, "to"), spec.radius, def.colliders);
    chain.stiffness = spec.stiffness;
    chain.gravity = spec.gravity;

    std::string name = spec.label;
    if (name.empty()) {
        const std::vector<std::string> taken = def.partNames();
        name = spec.from;
        for (size_t copy = def.springs.size() + 1; std::ranges::count(taken, name) > 0; ++copy)
            name = fmt::format("{}_{}", spec.from, copy);
    }
    addSpring(def, name, std::move(chain));
}

} // namespace

void addParts(const PartSpecs& specs, const std::string& path, ActorDef& def) {
    PartSpecs::fields(specs, [&](const char* key, const auto& stated) {
        if constexpr (requires { stated.size(); }) {
            for (size_t index = 0; index < stated.size(); ++index)
                inContext(fmt::format("{}.{}[{}]", path, key, index), [&] { addPart(stated[index], def); });
        } else if (stated) {
            inContext(fmt::format("{}.{}", path, key), [&] { addPart(*stated, def); });
        }
    });
}

void keepPartsIf(PartSpecs& specs, const std::function<bool(std::string& joint)>& keep) {
    const auto stays = [&]<class Spec>(Spec& part) {
        bool kept = true;
        Spec::fields(part, [&]<class Field>(std::string_view key, Field& field) {
            if constexpr (std::is_same_v<Field, std::string>) // All of a part's text is joints, but for its name.
                kept = kept && (key == "name" || keep(field));
        });
        return kept;
    };
    PartSpecs::fields(specs, [&](const char*, auto& stated) {
        if constexpr (requires { stated.size(); }) {
            for (size_t index = stated.size(); index-- > 0;)
                if (!stays(stated[index]))
                    stated.erase(stated.begin() + index);
        } else if (stated && !stays(*stated)) {
            stated.reset();
        }
    });
}

} // namespace sinew
