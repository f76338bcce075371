#include "authoring/rig/translate_name.h"

#include <algorithm>
#include <array>

namespace sinew {
namespace {

struct Translation {
    std::string_view foreign;
    std::string_view english;
};

// A word comes before any that it starts with. In MikuMikuDance, 足 is the thigh and 腕 the upper arm.
constexpr auto translations = std::to_array<Translation>({
    {"左", "left"},
    {"右", "right"},
    {"下半身", "hips"},
    {"上半身", "spine"},
    {"腰", "waist"},
    {"骨盆", "pelvis"},
    {"首", "neck"},
    {"脖子", "neck"},
    {"颈", "neck"},
    {"頭", "head"},
    {"头发", "hair"},
    {"头", "head"},
    {"顎", "jaw"},
    {"あご", "jaw"},
    {"アゴ", "jaw"},
    {"下巴", "jaw"},
    {"目", "eye"},
    {"耳", "ear"},
    {"肩", "shoulder"},
    {"腕", "upper arm"},
    {"上腕", "upper arm"},
    {"上臂", "upper arm"},
    {"前腕", "forearm"},
    {"前臂", "forearm"},
    {"ひじ", "elbow"},
    {"ヒジ", "elbow"},
    {"肘", "elbow"},
    {"手首", "wrist"},
    {"手腕", "wrist"},
    {"手", "hand"},
    {"捩", "twist"},
    {"足首", "ankle"},
    {"脚踝", "ankle"},
    {"足", "thigh"},
    {"太もも", "thigh"},
    {"大腿", "thigh"},
    {"ひざ", "knee"},
    {"ヒザ", "knee"},
    {"膝", "knee"},
    {"小腿", "shin"},
    {"すね", "shin"},
    {"つま先", "toe"},
    {"髪", "hair"},
    {"尻尾", "tail"},
    {"しっぽ", "tail"},
    {"尾", "tail"},
    {"スカート", "skirt"},
    {"リボン", "ribbon"},
    {"マント", "cape"},
    {"ＩＫ", "ik"},
    {"０", ""},
    {"１", ""},
    {"２", ""},
    {"３", ""},
    {"４", ""},
    {"５", ""},
    {"６", ""},
    {"７", ""},
    {"８", ""},
    {"９", ""},
});

bool isAscii(char letter) {
    return static_cast<unsigned char>(letter) < 0x80;
}

} // namespace

std::string translatedName(std::string_view name) {
    std::string english;
    bool translated = false;
    bool hasUnknown = false;
    for (size_t at = 0; at < name.size();) {
        const std::string_view rest = name.substr(at);
        const auto* const word = std::ranges::find_if(
            translations, [&](const Translation& each) { return !isAscii(rest[0]) && rest.starts_with(each.foreign); });
        if (word == translations.end()) {
            hasUnknown = hasUnknown || !isAscii(rest[0]);
            english += name[at++];
            continue;
        }
        translated = true;
        english.append(" ").append(word->english).append(" ");
        at += word->foreign.size();
        // A final D marks the copy of a leg's joint that moves the mesh.
        if (const std::string_view after = name.substr(at);
            after == "D" || after.starts_with("D.") || after.starts_with("D_"))
            ++at;
    }
    // The rest of the name tells "頭先", the top of the head, from the head.
    return translated && hasUnknown ? english + " other" : english;
}

} // namespace sinew
