#include "formats/file/image_file.h"

#include "motion/core/input_error.h"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <webp/decode.h>

#include <memory>

namespace sinew {
namespace {

constexpr const char* unsoundImage = "it is not a sound PNG, JPEG or WebP";

// stb decodes other formats too, but checks them less well for corruption, so it is given only these two.
bool isForStb(std::string_view encoded) {
    return encoded.starts_with("\x89PNG") || encoded.starts_with("\xFF\xD8");
}

} // namespace

size_t countPixels(std::string_view encoded, size_t maxPixels) {
    constexpr int maxSide = 16384;
    const auto* bytes = reinterpret_cast<const unsigned char*>(encoded.data());
    const auto size = static_cast<int>(encoded.size());
    const bool forStb = isForStb(encoded);
    Image image;
    if ((forStb ? stbi_info_from_memory(bytes, size, &image.width, &image.height, nullptr)
                : WebPGetInfo(bytes, encoded.size(), &image.width, &image.height)) == 0)
        throw InputError(unsoundImage);
    const size_t count = static_cast<size_t>(image.width) * image.height;
    if (std::max(image.width, image.height) > maxSide)
        throw InputError(fmt::format("it is over the limit of {} pixels on a side", maxSide));
    if (count > maxPixels)
        throw InputError("with it, the model's images have more pixels than the limit");
    return count;
}

Image decodeImage(std::string_view encoded, size_t maxPixels) {
    const size_t count = countPixels(encoded, maxPixels);
    const auto* bytes = reinterpret_cast<const unsigned char*>(encoded.data());
    const auto size = static_cast<int>(encoded.size());
    const bool forStb = isForStb(encoded);
    Image image;
    const std::unique_ptr<unsigned char, void (*)(void*)> pixels(
        forStb ? stbi_load_from_memory(bytes, size, &image.width, &image.height, nullptr, 4)
               : WebPDecodeRGBA(bytes, encoded.size(), &image.width, &image.height),
        forStb ? stbi_image_free : WebPFree);
    if (!pixels)
        throw InputError(unsoundImage);
    image.pixels.assign(pixels.get(), pixels.get() + 4 * count);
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
