#pragma once

#include "formats/file/output_file.h"
#include "take/take.h"
#include "take/task.h"

namespace sinew {

// One actor's motion in world metres, a row a tick. Throws InputError if the file cannot be written.
class TraceWriter {
public:
    TraceWriter(const Path& path, const SandboxScene& scene, int actorIndex);

    void append(const Frame& frame);
    void finish() { file.commit(); }

private:
    OutputFile file;
    const Actor& actor;
    int index;
    std::int64_t tick = 0;
};

void writeTrace(const Take& take, TickRange range, int actorIndex, const Path& path, Progress& progress);

} // namespace sinew
