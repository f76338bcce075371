#pragma once

#include "hunt/hunt_params.h"
#include "sandbox/show_params.h"
#include "scene/scene.h"

#include <tuple>

namespace sinew {

struct Parameter;

// A value for every parameter.
struct Values : Tuning, HuntParams {
    Selection selected;
    ShowParams show;
    InputParams input;
    SwimParams swim;
    LinkParams link;
};

// Whose value it is: the scene's with no actor, an actor's with no part, or else a part's. It goes by names, which
// outlast an edit of the scene.
struct Scope {
    std::string actor;
    std::string part;

    bool operator==(const Scope&) const = default;

    // The scope whose values this one has where it has none of its own.
    [[nodiscard]] Scope above() const { return {part.empty() ? "" : actor}; }

    // As files and --set give it: KEY, ACTOR:KEY or ACTOR:PART:KEY.
    [[nodiscard]] std::string key(std::string_view plainKey) const;
};

struct OwnValue {
    Scope scope;
    const Parameter* parameter = nullptr;
    float value = 0;

    bool operator==(const OwnValue&) const = default;
    bool operator<(const OwnValue& other) const {
        return std::tie(scope.actor, scope.part, parameter) <
               std::tie(other.scope.actor, other.scope.part, other.parameter);
    }
};

// The scene's values, and over them those that an actor or a part has of its own.
struct Params : Values {
    std::vector<OwnValue> own; // Sorted, so an actor's come before its parts'.

    [[nodiscard]] const OwnValue* findOwn(const Scope& scope, const Parameter& parameter) const;

    // The scope whose value of the parameter is in force in `scope`: that, or one above it.
    [[nodiscard]] Scope ownerOf(Scope scope, const Parameter& parameter) const;

    [[nodiscard]] Values valuesIn(const Scope& scope) const;
};

// The values that are in force for an actor and each of its parts. The first allocates nothing.
void resolveParams(const Actor& actor, const Params& params, ActorParams& resolved, SwimParams* swim = nullptr);
ActorParams resolvedParams(const Actor& actor, const Params& params);
LinkParams resolvedLinkParams(const Actor& actor, int effector, const Params& params);

} // namespace sinew
