#include "authoring/rig/joint_name.h"

#include "authoring/rig/translate_name.h"

#include <map>
#include <set>

namespace sinew {
namespace {

using Words = std::set<std::string, std::less<>>;

constexpr size_t maxNameLength = 200; // Characters that are read. It bounds the work on a damaged file.

// Drops any namespace, and splits the rest into lower-case words at separators, digits and camel case's capitals.
std::vector<std::string> wordsOf(std::string_view whole) {
    const std::string name = translatedName(whole.substr(whole.find_last_of(":|") + 1, maxNameLength));
    const auto isUpper = [&](size_t at) { return at < name.size() && name[at] >= 'A' && name[at] <= 'Z'; };
    const auto isLower = [&](size_t at) { return at < name.size() && name[at] >= 'a' && name[at] <= 'z'; };
    std::vector<std::string> words;
    for (size_t at = 0; at < name.size(); ++at) {
        if (!isUpper(at) && !isLower(at))
            continue;
        const bool continuesWord =
            isLower(at) ? isLower(at - 1) || isUpper(at - 1) : isUpper(at - 1) && !isLower(at + 1);
        if (!continuesWord)
            words.emplace_back();
        words.back() += static_cast<char>(std::tolower(name[at]));
    }
    return words;
}

// The words that are in more than half of the joints' names, and so tell nothing, such as a character's name.
Words commonWords(const Skeleton& skeleton) {
    static const Words bodyParts{"neck", "spine", "tail", "hair", "hand", "arm", "leg", "skirt"};
    std::map<std::string, int> counts;
    int joints = 0;
    for (const Joint& joint : skeleton.joints) {
        if (!joint.skinned)
            continue;
        ++joints;
        const std::vector<std::string> words = wordsOf(joint.name);
        for (const std::string& word : Words(words.begin(), words.end()))
            ++counts[word];
    }
    Words common;
    for (const auto& [word, count] : counts)
        if (count > 3 && 2 * count > joints && !bodyParts.contains(word))
            common.insert(word);
    return common;
}

} // namespace

std::vector<PlainName> plainNames(const Skeleton& skeleton) {
    static const Words exporterWords{"mixamorig", "b",   "j",    "c",    "m",    "bip", "def",     "jnt", "joint",
                                     "bn",        "sec", "bone", "bend", "bind", "jt",  "stretch", "cc",  "base"};
    static const Words helperWords{"twist", "roll", "ik", "fk", "pole", "target", "ctrl", "control", "mch", "tweak"};
    const Words common = commonWords(skeleton);
    std::vector<PlainName> names;
    for (const Joint& joint : skeleton.joints) {
        PlainName& plain = names.emplace_back();
        for (const std::string& word : wordsOf(joint.name)) {
            if (word == "l" || word == "left" || word == "lf")
                plain.side = "left_";
            else if (word == "r" || word == "right" || word == "rt")
                plain.side = "right_";
            else if (!exporterWords.contains(word) && !common.contains(word))
                plain.word += word;
            plain.helper = plain.helper || helperWords.contains(word);
        }
    }
    return names;
}

} // namespace sinew
