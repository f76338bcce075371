#pragma once

#include "io/files.h"
#include "model/model.h"

namespace sinew {

struct VideoFormat {
    glm::ivec2 size{1280, 720};
    double framesPerSecond = 30;
};

bool isVideoName(const Path& path);
VideoFormat usualFormatFor(const Path& path);

// Hands pictures to ffmpeg, for an MP4 or a GIF. Without `finish` it leaves no file. Throws InputError.
class VideoWriter {
public:
    VideoWriter(const Path& path, const VideoFormat& format, std::int64_t frames);
    ~VideoWriter();
    VideoWriter(const VideoWriter&) = delete;
    VideoWriter& operator=(const VideoWriter&) = delete;

    void append(const Image& image);
    void finish();

private:
    bool waitForEncoder();
    [[noreturn]] void refuse() const;

    Path name;
    OutputFile file;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> complaints;
    int encoder = -1; // Its process,
    int pipeEnd = -1; // and its standard input.
};

} // namespace sinew
