#include "formats/take/take_keys.h"

#include "formats/scene/json_fields.h"

#include <bit>
#include <charconv>
#include <cstring>

namespace sinew {
namespace {

static_assert(std::endian::native == std::endian::little, "KEYS chunks hold little-endian floats");

constexpr size_t keyChunkBytes = 16 * megabyte; // A chunk ends with the array that takes it past this.

// Reads numbers in lists, nested or not, up to the end of the list that `text` starts with. Returns its length.
size_t readNumbers(std::string_view text, std::vector<float>& numbers) {
    const char* const end = text.data() + text.size();
    int depth = 0;
    for (const char* next = text.data(); next != end;) {
        if (*next == '[' || *next == ',' || *next == ']') {
            depth += *next == '[' ? 1 : *next == ']' ? -1 : 0;
            ++next;
            if (depth == 0)
                return next - text.data();
            continue;
        }
        const auto [stop, error] = std::from_chars(next, end, numbers.emplace_back());
        if (error != std::errc())
            break;
        next = stop;
    }
    throw InputError("the keys of a clip are damaged");
}

} // namespace

void packKeys(const KeyArrays& arrays, const std::function<void(const ChunkContent&)>& write) {
    std::vector<size_t> lengths;
    std::string bytes;
    for (const std::vector<float>& array : arrays) {
        lengths.push_back(array.size());
        bytes.append(reinterpret_cast<const char*>(array.data()), array.size() * sizeof(float));
        if (bytes.size() >= keyChunkBytes || &array == &arrays.back())
            write({compactJson(toJson(std::exchange(lengths, {}))), std::exchange(bytes, {})});
    }
}

void unpackKeys(const ChunkContent& chunk, KeyArrays& arrays) {
    std::vector<size_t> lengths;
    fromJson(parseJson(chunk.json), lengths);
    std::string_view bytes = chunk.bytes;
    for (const size_t length : lengths) {
        if (length == 0 || length > bytes.size() / sizeof(float))
            throw InputError("the keys of a clip are damaged");
        std::memcpy(arrays.emplace_back(length).data(), bytes.data(), length * sizeof(float));
        bytes.remove_prefix(length * sizeof(float));
    }
}

// Sinew wrote the text with no spaces. A quote inside a string is escaped, so neither pattern can start in one; and
// only a track has a list under either name.
std::string liftInlineKeys(std::string_view json, KeyArrays& arrays) {
    std::string lifted;
    for (size_t track = 0; (track = json.find(R"(,"times":[)")) != std::string_view::npos;) {
        lifted += json.substr(0, track);
        json.remove_prefix(track);
        for (const std::string_view key : {R"(,"times":)", R"(,"values":)"}) {
            if (!json.starts_with(key))
                throw InputError("the keys of a clip are damaged");
            json.remove_prefix(key.size());
            lifted += fmt::format("{}{}", key, arrays.size());
            json.remove_prefix(readNumbers(json, arrays.emplace_back()));
        }
    }
    return lifted += json;
}

} // namespace sinew
