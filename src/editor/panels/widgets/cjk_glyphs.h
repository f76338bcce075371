#pragma once

#include <filesystem>
#include <string_view>

// Chinese, Japanese and Korean have too many glyphs for the font atlas, so it gets only those that have been shown.
namespace sinew {

void noteGlyphsOf(std::string_view text);

// Whether any has been noted since they were last added.
bool hasNewGlyphs();

// Merges them into the atlas's last font.
void addNotedGlyphs(const std::filesystem::path& font, float pixels);

} // namespace sinew
