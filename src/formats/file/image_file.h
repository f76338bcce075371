#pragma once

#include "model/model.h"

namespace sinew {

// Decodes a PNG, JPEG or WebP to RGBA. Throws InputError; the size is checked before any memory is allocated.
Image decodeImage(std::string_view encoded, size_t maxPixels);

// The count of its pixels, from its header alone. Throws as `decodeImage` does.
size_t countPixels(std::string_view encoded, size_t maxPixels);

std::string encodePng(const Image& image);

} // namespace sinew
