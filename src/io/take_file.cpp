#include "io/take_file.h"

#include "io/folders.h"
#include "io/json_fields.h"
#include "io/take_chunks.h"

#include <bit>
#include <unordered_map>

namespace sinew {
namespace {

constexpr std::int64_t ticksPerBlock = ticksPerSecond / 2;
constexpr size_t hashWords = 2; // Each row ends with the frame's hash, low word first.

struct TimedEdit : Setting {
    std::int64_t tick = 0; // From the block's first.

    static void fields(auto& self, auto&& visit) {
        visit("tick", self.tick);
        Setting::fields(self, visit);
    }
};

// The JSON of a TICK chunk.
struct BlockHeader {
    std::int64_t first = 0;
    std::int64_t ticks = 0;
    std::vector<std::string> channels; // Only where they differ from the last block's.
    std::vector<TimedEdit> edits;

    static void fields(auto& self, auto&& visit) {
        visit("first", self.first);
        visit("ticks", self.ticks);
        visit("channels", self.channels);
        visit("edits", self.edits);
    }
};

// Turns a file's rows into today's records, by the channels' names.
class RowReader {
public:
    RowReader(const Scene& scene, const std::vector<std::string>& stored)
        : blank{{}, restFrame(scene)}, width(stored.size() + hashWords) {
        const auto actors = static_cast<size_t>(std::ranges::count_if(
            stored, [](const std::string& name) { return name.ends_with(".root.translation.x"); }));
        if (actors > scene.mostActors())
            throw InputError("a block has too many actors");
        while (blank.frame.actors.size() < actors)
            blank.frame.actors.push_back(ActorFrame(blank.frame.actors[scene.swimmer]));
        appendChannels(blank, blankRow);
        std::unordered_map<std::string, size_t> places;
        for (std::string& name : channelNames(blank))
            places.emplace(std::move(name), places.size());
        for (size_t column = 0; column < stored.size(); ++column)
            if (const auto found = places.find(stored[column]); found != places.end())
                columnsAndPlaces.emplace_back(column, found->second);
    }

    [[nodiscard]] std::vector<TickRecord> read(std::string_view bytes, size_t ticks) const {
        if (ticks == 0 || ticks > ticksPerBlock || bytes.size() != 4 * width * ticks)
            throw InputError("a block has the wrong size");
        const std::vector<std::uint32_t> words = unpackRows(bytes, ticks);
        std::vector<TickRecord> records(ticks, blank);
        std::vector<float> row = blankRow;
        for (size_t tick = 0; tick < ticks; ++tick) {
            const std::uint32_t* stored = &words[tick * width];
            for (const auto& [column, place] : columnsAndPlaces)
                row[place] = std::bit_cast<float>(stored[column]);
            if (!std::ranges::all_of(row, [](float value) { return std::abs(value) < 1e9F; }))
                throw InputError("a block holds a number out of range");
            assignChannels(row, records[tick]);
            records[tick].hash = stored[width - 2] | (std::uint64_t{stored[width - 1]} << 32U);
        }
        return records;
    }

private:
    TickRecord blank;
    size_t width;
    std::vector<float> blankRow;
    std::vector<std::pair<size_t, size_t>> columnsAndPlaces;
};

class TakeReader {
public:
    TakeReader(std::shared_ptr<ChunkFile> opened, Take& into)
        : file(std::move(opened)), take(into), params(into.start.params) {}

    // Checks the block whole, so that unpacking it later cannot fail.
    void addBlock(const ChunkPlace& chunk) {
        const ChunkContent content = file->unpack(chunk);
        BlockHeader header;
        fromJson(parseJson(content.json), header);
        if (!header.channels.empty())
            rows = std::make_shared<const RowReader>(*take.scene, header.channels);
        if (chunk.tag != ticksTag || !rows || header.first != take.size())
            throw InputError("a block is out of place");
        std::vector<TickInput> inputs;
        for (const TickRecord& record : rows->read(content.bytes, header.ticks)) {
            if (!take.scene->offers(record.frame.selected))
                throw InputError("a block names a camera that the scene lacks");
            inputs.push_back(record.input);
        }
        std::int64_t earliest = 0;
        for (const TimedEdit& edit : header.edits) {
            if (edit.tick < std::exchange(earliest, edit.tick) || edit.tick >= header.ticks)
                throw InputError("an edit is out of place");
            applySetting(take.scene->spec, edit, params);
        }
        for (const TimedEdit& edit : header.edits)
            take.addEdit(header.first + edit.tick, edit);
        take.addBlock(inputs, [source = file, chunk, reader = rows, ticks = header.ticks] {
            return reader->read(source->unpack(chunk).bytes, ticks);
        });
    }

    // Returns why it stopped before the end, if it did.
    std::optional<std::string> addBlocks(const ChunkPlace& header, Progress* progress) {
        try {
            for (auto chunk = file->next(header); chunk; chunk = file->next(chunk)) {
                if (progress != nullptr)
                    progress->report(static_cast<double>(chunk->offset), static_cast<double>(file->size()));
                if (chunk->tag == endTag)
                    return std::nullopt;
                addBlock(*chunk);
            }
            return "the take is cut short";
        } catch (const InputError& error) {
            return fmt::format("the take is damaged ({})", error.what());
        }
    }

private:
    std::shared_ptr<ChunkFile> file;
    Take& take;
    Params params;
    std::shared_ptr<const RowReader> rows;
};

// What a killed recording left under this name is put aside, not written over.
const Path& madeFree(const Path& path) {
    std::error_code ignored;
    if (is_regular_file(path, ignored) && file_size(path, ignored) > 0 && !isTakeFile(path))
        throw InputError(path.string() + ": this file is not a take, so a recording will not replace it");
    if (const Path part = path.string() + ".part"; fileStartsWith(part, takeMagic))
        rename(part, unusedName(path.parent_path() / (path.stem().string() + "-unfinished.take")), ignored);
    return path;
}

} // namespace

bool isTakeFile(const Path& path) {
    return fileStartsWith(path, takeMagic) || path.extension() == ".take";
}

Take readTake(const Path& path, Meshes meshes, Warnings& warnings, Progress* progress) {
    return inContext(path.string(), [&] {
        const std::string part = path.string() + ".part";
        if (std::error_code ignored; !exists(path, ignored) && isTakeFile(part))
            throw InputError(fmt::format("its recording never finished; open {}, which holds what was recorded", part));
        const auto file = std::make_shared<ChunkFile>(path);
        const auto header = file->next();
        if (!header || header->tag != headerTag)
            throw InputError("the take is cut short before its first tick");
        Take take = readTakeHeader(file->unpack(*header).json, folderOf(path), meshes, warnings);
        const auto problem = TakeReader(file, take).addBlocks(*header, progress);
        if (take.size() == 0)
            throw InputError(problem ? *problem + " before its first tick" : "the take has no ticks");
        if (problem)
            warnings.push_back(fmt::format("{}: {}; its first {:.2f} s are kept", path.string(), *problem,
                                           static_cast<double>(take.size()) / ticksPerSecond));
        return take;
    });
}

TakeWriter::TakeWriter(const Path& path, const Scene& scene, const World& start, int revision) : file(madeFree(path)) {
    file.write(takeMagic);
    file.write(packChunk(headerTag, {writeTakeHeader(scene, start, revision, folderOf(path))}));
}

void TakeWriter::append(const TickInput& input, std::span<const Setting> tickEdits, const Frame& frame) {
    if (pending == ticksPerBlock || frame.actors.size() != record.frame.actors.size())
        writeBlock();
    record.input = input;
    record.frame = frame;
    row.clear();
    appendChannels(record, row);
    std::ranges::transform(row, std::back_inserter(words),
                           [](float value) { return std::bit_cast<std::uint32_t>(value); });
    const std::uint64_t hash = hashOf(frame);
    words.insert(words.end(), {static_cast<std::uint32_t>(hash), static_cast<std::uint32_t>(hash >> 32U)});
    for (const Setting& edit : tickEdits)
        edits.emplace_back(pending, edit);
    ++pending;
}

void writeTake(const Take& take, const Path& path, Progress& progress) {
    TakeWriter writer(path, *take.scene, take.start, take.recordedRevision);
    writer.salvageable = false;
    for (std::int64_t tick = 0; tick < take.size(); ++tick) {
        progress.report(secondsOf(tick), secondsOf(take.size()));
        writer.append(take.inputAt(tick), take.editsAt(tick), take.at(tick).frame);
    }
    writer.finish();
}

void TakeWriter::finish() {
    writeBlock();
    file.write(packChunk(endTag, {"{}"}));
    file.commit();
}

void TakeWriter::writeBlock() {
    if (pending == 0)
        return;
    BlockHeader header{written, pending};
    if (std::exchange(namedActors, record.frame.actors.size()) != record.frame.actors.size())
        header.channels = channelNames(record);
    for (const auto& [tick, edit] : edits)
        header.edits.push_back({edit, tick});
    file.write(packChunk(ticksTag, {compactJson(toJson(header)), packRows(words, pending)}));
    if (salvageable)
        file.preserve();
    written += std::exchange(pending, 0);
    words.clear();
    edits.clear();
}

} // namespace sinew
