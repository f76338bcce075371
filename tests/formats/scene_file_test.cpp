#include "fixtures/helpers.h"
#include "formats/file/folders.h"
#include "formats/scene/scene_file.h"
#include "take/channels.h"

namespace sinew {
namespace {

std::string jettyText() {
    return readFile(sceneFileOf("jetty"), megabyte);
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    const size_t place = text.find(from);
    REQUIRE(place != std::string::npos);
    return text.replace(place, from.size(), to);
}

std::uint64_t motionOf(const SandboxScene& scene, const Params& params) {
    SandboxWorld world = makeWorld(scene, params);
    while (world.tick < 60)
        step(scene, wandering(world.tick), {}, world);
    return hashOf(world.frame);
}

std::shared_ptr<const SandboxScene> open(const Path& path) {
    Warnings warnings;
    return openScene(path.string(), warnings);
}

} // namespace

TEST_CASE("a saved scene opens with the same motion, and saves to the same text") {
    const ScratchFolder folder;
    for (const std::string& name : builtInScenes) {
        const Run run(name, {"control.smoothing=0.123456", "camera=above"});
        saveScene(run.scene, run.world.params, folder.path / "one.json");
        const auto again = open(folder.path / "one.json");
        CHECK(motionOf(*again, again->params) == motionOf(run.scene, run.world.params));
        saveScene(*again, again->params, folder.path / "two.json");
        CHECK(readFile(folder.path / "one.json", megabyte) == readFile(folder.path / "two.json", megabyte));
    }
}

TEST_CASE("a scene finds a user's model after both have moved") {
    const ScratchFolder folder;
    create_directory(folder.path / "before");
    copy_file(dataFolder() / "assets/character.glb", folder.path / "before/my model.glb");
    const auto scene = open(folder.path / "before/my model.glb");
    saveScene(*scene, scene->params, folder.path / "before/scene.json");
    rename(folder.path / "before", folder.path / "after");
    CHECK(open(folder.path / "after/scene.json")->actors[0].model->triangleCount() > 1000);
}

TEST_CASE("comments, a byte-order mark and CRLF make no difference to a scene file") {
    const ScratchFolder folder;
    std::string text = "\xEF\xBB\xBF// Mine.\r\n";
    for (const char letter : replaced(jettyText(), "\"actors\"", "/* Two. */ \"actors\""))
        text += letter == '\n' ? "\r\n" : std::string(1, letter);
    const auto scene = open(folder.write("edited.json", text));
    CHECK(motionOf(*scene, scene->params) == motionOf(*builtIn("jetty"), builtIn("jetty")->params));
}

TEST_CASE("a fault in a scene file is named with the file and the key's path") {
    const ScratchFolder folder;
    const auto refusal = [&](const std::string& from, const std::string& to) {
        return errorOf([&] { open(folder.write("mine.json", replaced(jettyText(), from, to))); });
    };
    CHECK_MENTIONS(refusal("\"heading\"", "\"headng\""),
                   "mine.json: actors[1]: unknown key \"headng\"; did you mean \"heading\"");
    CHECK_MENTIONS(refusal("\"hang\": 0.2", "\"hang\": \"low\""), "prey[0].held_by.hang: expected a number");
    CHECK_MENTIONS(refusal("\"clip\": \"swim\"", "\"clip\": \"swam\""),
                   "stances[0].poses.creature.clip: the model has no clip");
    CHECK_MENTIONS(refusal("\"head\": \"head\"", "\"head\": \"hed\""), "actors[0].roles");
    CHECK_MENTIONS(refusal("builtin:creature.glb", "gone.glb"), "gone.glb: No such file");
    CHECK_MENTIONS(refusal("\"version\": 2", "\"version\": 99"), "version 99");
    CHECK_MENTIONS(refusal("\"name\"", "name"), "line 4");
}

} // namespace sinew
