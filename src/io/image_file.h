#pragma once

#include "model/model.h"

namespace sinew {

// PNG or JPEG. Throws InputError.
Image decodeImage(std::span<const unsigned char> encoded);

std::string encodePng(const Image& image);

} // namespace sinew
