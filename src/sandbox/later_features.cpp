#include "sandbox/later_features.h"

#include "sandbox/parameter_list.h"

namespace sinew {
namespace {

constexpr std::array laterFeatures{
    "body.whole_body", "contact.strength", "hand.close",      "life.eyes",    "life.blink",
    "life.breath",     "strike.lunge",     "carriage.follow", "prey.startle",
};

} // namespace

void turnOffLaterFeatures(Params& params) {
    for (const char* key : laterFeatures)
        findParameter(key).set(params, 0);
}

void turnOffLaterFeatures(SandboxSpec& scene) {
    for (const char* key : laterFeatures)
        scene.parameters.emplace(key, 0.0F);
}

} // namespace sinew
