#include "io/video_file.h"

#include "io/folders.h"
#include "motion/input_error.h"
#include "sim/number_text.h"
#include "sim/suggest.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <utility>

namespace sinew {
namespace {

constexpr double mostGifPixels = 300e6; // ffmpeg holds every frame until it has chosen the palette.

bool isGif(const Path& path) {
    return lowerCase(path.extension().string()) == ".gif";
}

std::vector<std::string> encoderArguments(const Path& path, const VideoFormat& format) {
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
    else // Players want even sides and this pixel format.
        words.insert(words.end(), {"-vf", "crop=trunc(iw/2)*2:trunc(ih/2)*2", "-pix_fmt", "yuv420p", "-crf", "18",
                                   "-movflags", "+faststart", "-f", "mp4"});
    words.push_back("file:" + (folderOf(path) / path.filename()).string() + ".part");
    return words;
}

} // namespace

bool isVideoName(const Path& path) {
    return isGif(path) || lowerCase(path.extension().string()) == ".mp4";
}

VideoFormat usualFormatFor(const Path& path) {
    return isGif(path) ? VideoFormat{{640, 360}, 25} : VideoFormat{};
}

VideoWriter::VideoWriter(const Path& path, const VideoFormat& format, std::int64_t frames)
    : name(path), file(path), complaints(std::tmpfile(), std::fclose) {
    const double pixels = static_cast<double>(format.size.x) * format.size.y;
    if (isGif(path) && pixels * static_cast<double>(frames) > mostGifPixels)
        throw InputError(
            fmt::format("{}: a GIF of this size can last at most {:.0f} s; make it shorter or smaller, or an MP4",
                        path.string(), std::floor(mostGifPixels / pixels / format.framesPerSecond)));
    std::vector<std::string> words = encoderArguments(path, format);
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& each) { return each.data(); });
    std::array<int, 2> ends{};
    if (!complaints || pipe2(ends.data(), O_CLOEXEC) != 0)
        throw InputError(fmt::format("ffmpeg cannot be started: {}", std::strerror(errno)));
    std::signal(SIGPIPE, SIG_IGN); // If ffmpeg ends early, a write must fail and not end this program.

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(complaints.get()), STDERR_FILENO);
    const int error = posix_spawnp(&encoder, "ffmpeg", &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (error != 0) {
        close(ends[1]);
        throw InputError(
            fmt::format("a video needs ffmpeg, which cannot be started ({}); on Debian, `sudo apt install ffmpeg`",
                        std::strerror(error)));
    }
    pipeEnd = ends[1];
}

VideoWriter::~VideoWriter() {
    if (pipeEnd < 0)
        return;
    kill(encoder, SIGKILL);
    waitForEncoder();
}

void VideoWriter::append(const Image& image) {
    for (std::span<const std::uint8_t> left(image.pixels); !left.empty();) {
        const ssize_t written = write(pipeEnd, left.data(), left.size());
        if (written < 0) {
            waitForEncoder();
            refuse();
        }
        left = left.subspan(written);
    }
}

// Some versions of ffmpeg complain of a full disk, and yet exit with 0.
void VideoWriter::finish() {
    if (!waitForEncoder() || lseek(fileno(complaints.get()), 0, SEEK_END) > 0)
        refuse();
    file.commit();
}

bool VideoWriter::waitForEncoder() {
    close(std::exchange(pipeEnd, -1));
    int status = 0;
    return waitpid(encoder, &status, 0) == encoder && status == 0;
}

void VideoWriter::refuse() const {
    std::array<char, 300> line{};
    std::rewind(complaints.get());
    const char* said = std::fgets(line.data(), line.size(), complaints.get());
    throw InputError(
        fmt::format("{}: ffmpeg failed: {}", name.string(), trim(said != nullptr ? said : "it gave no reason")));
}

} // namespace sinew
