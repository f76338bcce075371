#include "sim/roles.h"

#include "motion/input_error.h"
#include "sim/suggest.h"

#include <fmt/format.h>

namespace sinew {
namespace {

struct Convention {
    std::string_view role;
    bool paired;
    std::vector<std::string_view> words; // The surest first.
};

const std::vector<Convention>& conventions() {
    static const std::vector<Convention> all{
        {"hips", false, {"hips", "pelvis", "hip"}},
        {"neck_base", false, {"neck"}},
        {"head", false, {"head"}},
        {"jaw", false, {"jaw", "lowerjaw"}},
        {"mouth", false, {"mouth", "bite"}},
        {"upper_arm", true, {"upperarm", "uparm", "arm"}},
        {"forearm", true, {"forearm", "lowerarm", "elbow"}},
        {"hand", true, {"wrist", "hand"}},
        {"thigh", true, {"thigh", "upperleg", "upleg"}},
        {"shin", true, {"shin", "calf", "lowerleg", "knee", "leg"}},
        {"foot", true, {"foot", "ankle"}},
    };
    return all;
}

// Splits at separators, digits and the humps of camel case, after any namespace.
std::vector<std::string> wordsOf(std::string_view name) {
    name.remove_prefix(name.rfind(':') + 1);
    std::vector<std::string> words(1);
    unsigned char previous = 0;
    for (const unsigned char letter : name) {
        const bool isLetter = std::isalpha(letter) != 0;
        if (!words.back().empty() && (!isLetter || (std::isupper(letter) != 0 && std::islower(previous) != 0)))
            words.emplace_back();
        if (isLetter)
            words.back() += static_cast<char>(std::tolower(letter));
        previous = letter;
    }
    return words;
}

struct PlainName {
    std::string side; // "left_", "right_" or nothing.
    std::string word;
};

PlainName plainName(std::string_view name) {
    static const std::vector<std::string_view> exporterWords{"mixamorig", "b", "j", "c", "bip", "def", "jnt", "joint"};
    PlainName plain;
    for (const std::string& word : wordsOf(name)) {
        if (word == "l" || word == "left")
            plain.side = "left_";
        else if (word == "r" || word == "right")
            plain.side = "right_";
        else if (std::ranges::find(exporterWords, word) == exporterWords.end())
            plain.word += word;
    }
    return plain;
}

} // namespace

const std::vector<std::string>& roleNames() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all;
        for (const Convention& convention : conventions()) {
            all.push_back(fmt::format("{}{}", convention.paired ? "left_" : "", convention.role));
            if (convention.paired)
                all.push_back(fmt::format("right_{}", convention.role));
        }
        return all;
    }();
    return names;
}

Roles rolesFromNames(const Skeleton& skeleton) {
    std::vector<PlainName> names;
    for (const Joint& joint : skeleton.joints)
        names.push_back(joint.skinned ? plainName(joint.name) : PlainName{});
    Roles roles;
    for (const Convention& convention : conventions())
        for (const std::string_view word : convention.words)
            for (int joint = 0; joint < skeleton.size(); ++joint)
                if (names[joint].word == word && names[joint].side.empty() != convention.paired)
                    roles.emplace(names[joint].side + std::string(convention.role), joint); // The first one stays.
    return roles;
}

int findJoint(const Skeleton& skeleton, std::string_view reference) {
    // A mesh's node often has the name of the joint that carries it.
    for (const bool skinned : {true, false})
        for (int index = 0; index < skeleton.size(); ++index)
            if (const Joint& joint = skeleton.joints[index];
                joint.skinned == skinned && (joint.name == reference || fmt::format("#{}", joint.node) == reference))
                return index;
    std::vector<std::string> names;
    for (const Joint& joint : skeleton.joints)
        names.push_back(joint.name);
    throw InputError(fmt::format("the model has no joint \"{}\"{}", reference, suggestion(reference, names)));
}

} // namespace sinew
