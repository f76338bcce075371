#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The container of a take; docs/takes.md describes it.
namespace sinew {

constexpr std::string_view takeMagic = "SINEWTAKE\r\n\x1a";
constexpr std::string_view headerTag = "HEAD";
constexpr std::string_view ticksTag = "TICK";
constexpr std::string_view endTag = "DONE";

struct Chunk {
    std::string_view tag;
    std::string_view packed;
};

// Every chunk holds a JSON text, and after it any number of bytes.
struct ChunkContent {
    std::string json;
    std::string bytes;
};

std::string packChunk(std::string_view tag, const ChunkContent& content);

// Takes the next chunk off the front of `rest`; nothing if it is cut short.
std::optional<Chunk> nextChunk(std::string_view& rest);

// Throws InputError if the checksum fails.
ChunkContent unpackChunk(const Chunk& chunk);

// Rows of 32-bit words, rearranged without loss so that smooth motion compresses well.
std::string packRows(std::span<const std::uint32_t> words, size_t rows);
std::vector<std::uint32_t> unpackRows(std::string_view bytes, size_t rows);

} // namespace sinew
