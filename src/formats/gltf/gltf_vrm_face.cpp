#include "formats/gltf/gltf_values.h"
#include "formats/gltf/gltf_vrm.h"

namespace sinew {
namespace {

// Version 0 binds meshes, in percent, and version 1 nodes.
class ExpressionReader {
public:
    ExpressionReader(const nlohmann::json& from, const std::map<int, MeshUse>& meshUses, Model& into)
        : json(from), model(into) {
        for (const auto& [node, use] : meshUses) {
            byMesh.emplace(use.mesh, &use);
            byNode.emplace(node, &use);
        }
    }

    // A preset, by its name in version 1 and in version 0.
    Expression read(const std::string& name, const char* oldName) {
        Expression expression;
        for (const auto& group : jsonAt(json, "/extensions/VRM/blendShapeMaster/blendShapeGroups")) {
            if (jsonAt(group, "/presetName") != oldName)
                continue;
            for (const auto& bind : jsonAt(group, "/binds"))
                if (const auto use = byMesh.find(jsonAt(bind, "/mesh")); use != byMesh.end())
                    addBind(bind, *use->second, 100, expression);
            warnOfMaterialBinds(name, jsonAt(group, "/materialValues"));
        }
        const auto& preset = jsonAt(json, "/extensions/VRMC_vrm/expressions/preset/" + name);
        for (const auto& bind : jsonAt(preset, "/morphTargetBinds"))
            if (const auto use = byNode.find(jsonAt(bind, "/node")); use != byNode.end())
                addBind(bind, *use->second, 1, expression);
        warnOfMaterialBinds(name, jsonAt(preset, "/materialColorBinds"));
        warnOfMaterialBinds(name, jsonAt(preset, "/textureTransformBinds"));
        return expression;
    }

private:
    static void addBind(const nlohmann::json& bind, const MeshUse& use, float fullWeight, Expression& expression) {
        const auto& target = jsonAt(bind, "/index");
        const auto& weight = jsonAt(bind, "/weight");
        if (target.is_number_unsigned() && target.get<size_t>() < static_cast<size_t>(use.morphs) && weight.is_number())
            expression[use.firstMorph + target.get<int>()] = numberOr(weight, 0, 0, fullWeight) / fullWeight;
    }

    void warnOfMaterialBinds(const std::string& name, const nlohmann::json& binds) {
        if (!binds.empty())
            addOnce(model.warnings, fmt::format("the expression {} changes a material, which is not shown", name));
    }

    const nlohmann::json& json;
    Model& model;
    std::map<nlohmann::json, const MeshUse*> byMesh;
    std::map<nlohmann::json, const MeshUse*> byNode;
};

// The names that one version gives to the parts of its look-at.
struct LookAtKeys {
    const char* root;
    const char* type;
    const char* byMorphs;
    const char* rangePrefix;
    const char* input;
    const char* output;
};

void readLookAt(const nlohmann::json& json, const LookAtKeys& keys, RigHints& hints) {
    const auto& lookAt = jsonAt(json, keys.root);
    if (lookAt.is_null())
        return;
    hints.looksByMorphs = jsonAt(lookAt, keys.type) == keys.byMorphs;
    const vec2 usual = hints.looksByMorphs ? vec2(LookRanges{}.outer.x, 1) : LookRanges{}.outer;
    const auto range = [&](const char* name) {
        const auto& map = jsonAt(lookAt, std::string(keys.rangePrefix) + name);
        return vec2(numberOr(jsonAt(map, keys.input), usual.x, 0, 180),
                    numberOr(jsonAt(map, keys.output), usual.y, 0, 180));
    };
    hints.lookRanges = {range("HorizontalInner"), range("HorizontalOuter"), range("VerticalDown"), range("VerticalUp")};
}

} // namespace

void readVrmFace(const nlohmann::json& json, const std::map<int, MeshUse>& meshUses, Model& model) {
    if (!json.contains("extensions"))
        return;
    RigHints& hints = model.hints;
    ExpressionReader expressions(json, meshUses, model);
    hints.blink = expressions.read("blink", "blink");
    if (hints.blink.empty()) {
        hints.blink = expressions.read("blinkLeft", "blink_l");
        hints.blink.merge(expressions.read("blinkRight", "blink_r"));
    }
    readLookAt(json, {"/extensions/VRM/firstPerson", "/lookAtTypeName", "BlendShape", "/lookAt", "/xRange", "/yRange"},
               hints);
    readLookAt(json,
               {"/extensions/VRMC_vrm/lookAt", "/type", "expression", "/rangeMap", "/inputMaxValue", "/outputScale"},
               hints);
    if (hints.looksByMorphs)
        hints.looks = {expressions.read("lookLeft", "lookleft"), expressions.read("lookRight", "lookright"),
                       expressions.read("lookUp", "lookup"), expressions.read("lookDown", "lookdown")};
}

} // namespace sinew
