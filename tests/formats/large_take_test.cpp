#include "fixtures/helpers.h"
#include "formats/take/take_chunks.h"
#include "formats/take/take_file.h"
#include "take/resimulation.h"

#include <fmt/format.h>

namespace sinew {
namespace {

const Path oldTake = Path(SINEW_TESTS) / "frozen/1/strike.take";

// The frozen take with its header's text changed.
Path withHeader(const ScratchFolder& folder, const std::function<void(std::string&)>& change) {
    ChunkFile file(oldTake);
    const ChunkPlace place = file.next().value_or(ChunkPlace{});
    ChunkContent header = file.unpack(place);
    change(header.json);
    return folder.write("changed.take", std::string(takeMagic) + packChunk(headerTag, header) +
                                            readFile(oldTake, megabyte).substr(place.offset + place.length));
}

} // namespace

TEST_CASE("a take of version 1 opens with more keys in its header than JSON may have values") {
    // The first track goes on after its clip has ended, where it changes nothing.
    constexpr int addedKeys = 1'500'000; // Of six values each.
    const ScratchFolder folder;
    const Path path = withHeader(folder, [](std::string& json) {
        std::string times;
        std::string values;
        for (int key = 0; key < addedKeys; ++key) {
            times += ',' + std::to_string(100 + key);
            values += ",[0,0,0,1]";
        }
        const size_t timesEnd = json.find(R"(],"values":[)");
        json.insert(json.find("]]", timesEnd) + 1, values);
        json.insert(timesEnd, times);
    });
    Warnings warnings;
    const Take take = readTake(path, Meshes::Skip, warnings);
    CHECK(take.scene->actors[0].stances[0].clip->tracks[0].times.size() > addedKeys);
    CHECK(take.size() == 48);
}

TEST_CASE("a take holds a model's clips once however many actors share it, and every key to the bit") {
    auto model = std::make_shared<Model>(*builtIn("character")->actors[0].model);
    Random random{3};
    Track& track = model->clips[0].tracks[0];
    track.interpolation = Interpolation::Linear;
    track.values.resize(track.times.size());
    for (int key = 0; key < 100'000; ++key) {
        track.times.push_back(100.0F + static_cast<float>(key));
        track.values.emplace_back(random.direction(), 0);
    }
    const ScratchFolder folder;
    const auto sizeWith = [&](int actors) {
        SandboxSpec spec = builtIn("character")->spec;
        spec.stances.resize(1);
        for (int copy = 1; copy < actors; ++copy) {
            spec.actors.push_back(spec.actors[0]);
            spec.actors.back().name = fmt::format("copy_{}", copy);
            spec.stances[0].poses[spec.actors.back().name] = spec.stances[0].poses.at("character");
            for (CameraSpec& camera : spec.stances[0].cameras)
                camera.views[spec.actors.back().name] = camera.views.at("character");
        }
        Models models = builtIn("character")->models;
        models[spec.actors[0].model] = model;
        const auto scene = buildScene(spec, models);
        SandboxWorld world = makeWorld(*scene, scene->params);
        TakeWriter writer(folder.path / "a.take", *scene, world);
        step(*scene, {}, {}, world);
        writer.append({}, {}, world.frame);
        writer.finish();
        return file_size(folder.path / "a.take");
    };
    const auto alone = sizeWith(1);
    CHECK(sizeWith(7) < alone + alone / 10);
    Warnings warnings;
    const Take take = readTake(folder.path / "a.take", Meshes::Skip, warnings);
    CHECK((take.scene->actors[6].stances[0].clip->tracks[0].values == track.values));
    CHECK(firstDivergence(take) == std::nullopt);
}

TEST_CASE("a take is not refused for being larger than 4 GB") {
    const ScratchFolder folder;
    const Path path = folder.write("large.take", readFile(oldTake, megabyte));
    resize_file(path, 5000 * megabyte); // A hole, which takes no disk.
    Warnings warnings;
    CHECK(readTake(path, Meshes::Skip, warnings).size() == 48);
}

TEST_CASE("solver state that no longer fits is an error in this revision, and is left out in another") {
    const ScratchFolder folder;
    const auto replace = [](std::string& json, std::string_view from, std::string_view to) {
        json.replace(json.find(from), from.size(), to);
    };
    for (const int revision : {solverRevision, solverRevision + 1}) {
        const Path path = withHeader(folder, [&](std::string& json) {
            replace(json, R"("let_go_at")", R"("since_removed")");
            replace(json, R"("solver_revision":1)", fmt::format(R"("solver_revision":{})", revision));
        });
        Warnings warnings;
        if (revision == solverRevision)
            CHECK_MENTIONS(errorOf([&] { readTake(path, Meshes::Skip, warnings); }), "since_removed");
        else
            CHECK(resimulate(readTake(path, Meshes::Skip, warnings), {}).at(47).frame.actors[1].hits == 1);
    }
}

TEST_CASE("motion that is not finite is refused as it is recorded, and not when it is opened") {
    const ScratchFolder folder;
    Run run("jetty");
    TakeWriter writer(folder.path / "a.take", run.scene, run.world);
    run.world.frame.props[0].translation.y = NAN;
    CHECK_MENTIONS(errorOf([&] { writer.append({}, {}, run.world.frame); }), "not finite");
}

TEST_CASE("a take with input that is not finite opens and verifies") {
    const ScratchFolder folder;
    Run run("creature");
    TakeWriter writer(folder.path / "a.take", run.scene, run.world);
    for (int tick = 0; tick < 30; ++tick) {
        const TickInput input{{tick == 10 ? NAN : 0.8F, 0.3F}, true, false, {0, tick == 20 ? INFINITY : 0, 1}};
        run.tick(input);
        writer.append(input, {}, run.world.frame);
    }
    writer.finish();
    Warnings warnings;
    const Take take = readTake(folder.path / "a.take", Meshes::Skip, warnings);
    CHECK(take.size() == 30);
    CHECK(firstDivergence(take) == std::nullopt);
}

} // namespace sinew
