// tests/frozen holds files as each format version wrote them. They are never remade.
#include "fixtures/helpers.h"
#include "formats/file/json.h"
#include "formats/scene/scene_file.h"
#include "formats/scene/scene_json.h"
#include "formats/take/take_chunks.h"
#include "formats/take/take_file.h"

#include <bit>

namespace sinew {
namespace {

const Path versionOne = Path(SINEW_TESTS) / "frozen/1";

// Today's JSON may have more keys, but none fewer or changed.
void checkHoldsAll(const Json& today, const Json& frozen) {
    const Json values = today.flatten();
    const Json wanted = frozen.flatten();
    for (const auto& item : wanted.items())
        CHECK_MESSAGE(values.value(item.key(), Json("missing")) == item.value(), item.key());
}

} // namespace

TEST_CASE("a scene file of version 1 reads back whole") {
    Warnings warnings;
    const auto scene = openScene(versionOne / "scene.json", warnings);
    CHECK(warnings.empty());
    checkHoldsAll(sceneToJson(scene->spec, scene->params, versionOne),
                  parseJson(readFile(versionOne / "scene.json", megabyte)));
}

TEST_CASE("a take of version 1 reads back whole") {
    Warnings warnings;
    const Take take = readTake(versionOne / "strike.take", Meshes::Skip, warnings);
    CHECK(warnings.empty());
    REQUIRE(take.size() == 48);
    CHECK(take.inputAt(6).strike);
    CHECK(take.at(47).frame.actors[1].hits == 1);

    ChunkFile file(versionOne / "strike.take");
    const ChunkPlace header = file.next().value_or(ChunkPlace{});
    checkHoldsAll(parseJson(writeTakeHeader(*take.scene, take.start, take.recordedRevision, versionOne)),
                  parseJson(file.unpack(header).json));

    const ChunkContent block = file.unpack(file.next(header).value_or(ChunkPlace{}));
    const auto stored = parseJson(block.json)["channels"].get<std::vector<std::string>>();
    const std::vector<std::uint32_t> words = unpackRows(block.bytes, take.size());
    const std::vector<std::string> names = channelNames(take.at(0));
    for (size_t column = 0; column < stored.size(); ++column) {
        const auto place = static_cast<size_t>(std::ranges::find(names, stored[column]) - names.begin());
        REQUIRE_MESSAGE(place < names.size(), stored[column]);
        for (const std::int64_t tick : {0, 47}) {
            std::vector<float> row;
            appendChannels(take.at(tick), row);
            CHECK(row[place] == std::bit_cast<float>(words[tick * (stored.size() + 2) + column]));
        }
    }
}

} // namespace sinew
