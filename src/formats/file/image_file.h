#pragma once

#include "model/model.h"

namespace sinew {

// PNG, JPEG or WebP. Throws InputError; for one that is too large, before decoding it.
Image decodeImage(std::string_view encoded, size_t maxPixels);

std::string encodePng(const Image& image);

} // namespace sinew
