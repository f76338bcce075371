#include "io/image_file.h"

#include "motion/input_error.h"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

namespace sinew {

Image decodeImage(std::span<const unsigned char> encoded) {
    constexpr int longestSide = 8192;
    const auto size = static_cast<int>(encoded.size());
    Image image;
    if (stbi_info_from_memory(encoded.data(), size, &image.width, &image.height, nullptr) != 0 &&
        std::max(image.width, image.height) > longestSide)
        throw InputError(fmt::format("it is over {} pixels on a side", longestSide));
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(encoded.data(), size, &image.width, &image.height, nullptr, 4), stbi_image_free);
    if (!pixels)
        throw InputError("it is not a sound PNG or JPEG");
    image.pixels.assign(pixels.get(), pixels.get() + size_t{4} * image.width * image.height);
    return image;
}

std::string encodePng(const Image& image) {
    std::string png;
    const auto append = [](void* text, void* bytes, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
    };
    stbi_write_png_to_func(append, &png, image.width, image.height, 4, image.pixels.data(), 0);
    return png;
}

} // namespace sinew
