#include "authoring/rig/face_names.h"

#include "authoring/rig/joint_name.h"

#include <set>

namespace sinew {
namespace {

std::string without(std::string text, std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words)
        if (const size_t at = text.find(word); at != std::string::npos)
            text.erase(at, word.size());
    return text;
}

bool mentions(std::string_view text, std::string_view word) {
    return text.find(word) != std::string_view::npos;
}

std::string lowered(std::string text) {
    for (char& letter : text)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

// Lower case. They differ only as "left" does from "right", or in one letter as "l" does from "r".
bool areLeftAndRight(const std::string& left, const std::string& right) {
    if (mentions(left, "left"))
        return mentions(right, "right") && without(left, {"left"}) == without(right, {"right"});
    const auto [inLeft, inRight] = std::ranges::mismatch(left, right);
    return left.size() == right.size() && inLeft != left.end() && *inLeft == 'l' && *inRight == 'r' &&
           std::equal(inLeft + 1, left.end(), inRight + 1);
}

// A model often has several targets for one thing, which must not add up. This takes the shortest-named pair of a
// left and a right, or else the shortest name.
std::map<std::string, float> plainestMorphs(const Model& model, bool (*suits)(std::string_view lowerCaseName)) {
    constexpr size_t maxCandidates = 64; // It bounds the work on a damaged file.
    std::set<std::pair<size_t, std::string>> candidates;
    for (const MorphName& morph : model.morphNames)
        if (candidates.size() < maxCandidates && suits(lowered(morph.name)))
            candidates.emplace(morph.name.size(), morph.name);
    for (const auto& left : candidates)
        for (const auto& right : candidates)
            if (areLeftAndRight(lowered(left.second), lowered(right.second)))
                return {{left.second, 1}, {right.second, 1}};
    if (candidates.empty())
        return {};
    return {{candidates.begin()->second, 1}};
}

} // namespace

EyeJoints findEyeJoints(const Model& model) {
    static const std::set<std::string, std::less<>> upper{"", "up", "upr", "upper", "uppera", "top"};
    const Skeleton& skeleton = model.skeleton;
    EyeJoints found;
    for (const char* bone : {"leftEye", "rightEye"})
        if (model.hints.humanBones.contains(bone))
            found.eyes.push_back(model.hints.humanBones.at(bone));
    const bool declared = !found.eyes.empty();
    const std::vector<PlainName> names = plainNames(skeleton);
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (!skeleton.joints[joint].skinned || names[joint].helper)
            continue;
        const std::string word = without(names[joint].word, {"facial", "face", "adj", "org", "ball"});
        std::vector<int>* list = word == "eye" && !declared                                               ? &found.eyes
                                 : mentions(word, "lid") && upper.contains(without(word, {"eye", "lid"})) ? &found.lids
                                                                                                          : nullptr;
        if (list != nullptr && (list->empty() || !skeleton.isAncestor(list->back(), joint)))
            list->push_back(joint);
    }
    return found;
}

std::map<std::string, float> findBlinkMorphs(const Model& model) {
    std::map<std::string, float> declared;
    for (const auto& [index, weight] : model.hints.blink)
        declared[model.morphNames[index].name] = weight;
    if (!declared.empty())
        return declared;
    return plainestMorphs(model, [](std::string_view name) {
        return mentions(name, "blink") || (mentions(name, "eye") && mentions(name, "clos"));
    });
}

std::map<std::string, float> findBreathMorphs(const Model& model) {
    return plainestMorphs(model,
                          [](std::string_view name) { return mentions(name, "breath") || mentions(name, "inhale"); });
}

} // namespace sinew
