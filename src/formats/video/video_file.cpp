#include "formats/video/video_file.h"

#include "motion/core/input_error.h"
#include "text/text.h"

#include <fmt/format.h>

#include <utility>

namespace sinew {
namespace {

constexpr double maxGifPixels = 300e6; // ffmpeg holds every frame until it has chosen the palette.

bool isGif(const Path& path) {
    return lowerCase(path.extension().string()) == ".gif";
}

std::vector<std::string> encoderArguments(const Path& path, const Path& partFile, const VideoFormat& format) {
    std::vector<std::string> words{"ffmpeg",
                                   "-v",
                                   "error",
                                   "-y",
                                   "-f",
                                   "rawvideo",
                                   "-pixel_format",
                                   "rgba",
                                   "-video_size",
                                   fmt::format("{}x{}", format.size.x, format.size.y),
                                   "-framerate",
                                   fmt::format("{}", format.framesPerSecond),
                                   "-i",
                                   "pipe:0"};
    if (isGif(path))
        words.insert(words.end(),
                     {"-vf",
                      "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle",
                      "-f", "gif"});
    else // Most players need an even width and height, and the yuv420p pixel format.
        words.insert(words.end(), {"-vf", "crop=trunc(iw/2)*2:trunc(ih/2)*2", "-pix_fmt", "yuv420p", "-crf", "18",
                                   "-movflags", "+faststart", "-f", "mp4"});
    words.push_back("file:" + partFile.string());
    return words;
}

ChildProcess startEncoder(const Path& path, const Path& partFile, const VideoFormat& format, std::int64_t frames) {
    const double pixels = static_cast<double>(format.size.x) * format.size.y;
    if (isGif(path) && pixels * static_cast<double>(frames) > maxGifPixels)
        throw InputError(
            fmt::format("{}: a GIF of this size can last at most {:.0f} s; make it shorter or smaller, or an MP4",
                        path.string(), std::floor(maxGifPixels / pixels / format.framesPerSecond)));
    try {
        return ChildProcess(encoderArguments(path, partFile, format));
    } catch (const std::system_error& error) {
        throw InputError(
            fmt::format("a video needs ffmpeg, which cannot be started ({}); on Debian, `sudo apt install ffmpeg`",
                        error.code().message()));
    }
}

} // namespace

bool isVideoName(const Path& path) {
    return isGif(path) || lowerCase(path.extension().string()) == ".mp4";
}

VideoFormat usualFormatFor(const Path& path) {
    return isGif(path) ? VideoFormat{{640, 360}, 25} : VideoFormat{};
}

// The file comes first, so that a name which cannot be written starts no encoder.
VideoWriter::VideoWriter(const Path& path, const VideoFormat& format, std::int64_t frames)
    : name(path), file(path), encoder(startEncoder(path, file.partFile(), format, frames)) {}

void VideoWriter::append(const Image& image) {
    if (!encoder.feed(image.pixels))
        throwEncoderError(encoder.finish().message);
}

// Some versions of ffmpeg report a full disk and still exit with 0.
void VideoWriter::finish() {
    if (const auto [succeeded, message] = encoder.finish(); !succeeded || !message.empty())
        throwEncoderError(message);
    file.commit();
}

void VideoWriter::throwEncoderError(std::string_view message) const {
    throw InputError(
        fmt::format("{}: ffmpeg failed: {}", name.string(), message.empty() ? "it gave no reason" : trim(message)));
}

} // namespace sinew
