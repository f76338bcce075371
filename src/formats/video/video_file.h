#pragma once

#include "formats/file/output_file.h"
#include "model/model.h"
#include "platform/child_process.h"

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
    void append(const Image& image);
    void finish();

private:
    [[noreturn]] void throwEncoderError(std::string_view message) const;

    Path name;
    OutputFile file;
    ChildProcess encoder;
};

} // namespace sinew
