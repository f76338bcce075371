#include "formats/csv/trace_csv.h"

#include "formats/csv/csv_table.h"
#include "runtime/clock.h"

#include <fmt/format.h>

namespace sinew {
namespace {

// Calls `visit` with each traced point, and a function that gives its name.
void forEachPoint(const Actor& actor, const ActorFrame& frame, const Pose& pose, auto visit) {
    visit(frame.target, [] { return "target"; });
    visit(frame.effector, [] { return "effector"; });
    if (actor.trunk() != nullptr) {
        visit(frame.hipAnchor, [] { return "hip_anchor"; });
        visit(frame.hipMass, [] { return "hip_mass"; });
    }
    for (int index = 0; index < actor.skeleton.size(); ++index)
        if (const Joint& joint = actor.skeleton.joints[index]; joint.skinned)
            visit(pose.position(index), [&] { return fmt::format("j{}_{}", joint.node, joint.name); });
}

} // namespace

TraceWriter::TraceWriter(const Path& path, const SandboxScene& scene, int actorIndex)
    : file(path), actor(scene.actors[actorIndex]), index(actorIndex) {
    std::string header = "tick,time,u,v";
    forEachPoint(actor, {}, restPose(actor.skeleton), [&](vec3, auto name) {
        for (const char axis : {'x', 'y', 'z'})
            header += ',' + csvCell(fmt::format("{}.{}", name(), axis));
    });
    file.write(header + (actor.firstStriker() != nullptr ? ",hits,misses\n" : "\n"));
}

void TraceWriter::append(const Frame& frame) {
    const ActorFrame& traced = frame.actors[index];
    std::string row = fmt::format("{},{},{},{}", tick, secondsOf(tick), traced.cursor.x, traced.cursor.y);
    forEachPoint(actor, traced, poseOf(actor, traced), [&](vec3 point, auto) {
        const vec3 world = traced.root.point(point);
        fmt::format_to(std::back_inserter(row), ",{},{},{}", world.x, world.y, world.z);
    });
    file.write(row + (actor.firstStriker() != nullptr ? fmt::format(",{},{}\n", traced.hits, traced.misses) : "\n"));
    ++tick;
}

void writeTrace(const Take& take, TickRange range, int actorIndex, const Path& path, Progress& progress) {
    TraceWriter writer(path, *take.scene, actorIndex);
    for (std::int64_t tick = range.first; tick < range.end; ++tick) {
        progress.report(secondsOf(tick - range.first), secondsOf(range.size()));
        writer.append(take.at(tick).frame);
    }
    writer.finish();
}

} // namespace sinew
