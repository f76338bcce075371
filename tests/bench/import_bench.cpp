#include "bench/benchmarks.h"
#include "bench/tube.h"
#include "formats/file/output_file.h"
#include "formats/file/paths.h"
#include "formats/gltf/gltf_import.h"
#include "formats/scene/scene_file.h"
#include "platform/system.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <fmt/format.h>
#include <tiny_gltf.h>

namespace sinew {
namespace {

// Prints a row of the table.
void compareImport(std::string_view label, const Path& path, const std::function<void()>& bare, int rounds) {
    const auto import = [&] { importGltf(path); };
    const auto setUp = [&] {
        Warnings warnings;
        openScene(path.string(), warnings);
    };
    const double bareMemory = peakMegabytes(bare);
    const double ownMemory = peakMegabytes(import);
    // A program loads a model once, into memory that is new to it, so each round is a process of its own.
    const auto fresh = [](const std::function<void()>& job) { return [job] { peakMegabytes(job); }; };
    builtInStock();
    const std::vector<double> times = bestSeconds({fresh([] {}), fresh(bare), fresh(import), fresh(setUp)}, rounds);
    const auto milliseconds = [&](size_t job) { return 1000 * (times[job] - times[0]); };
    fmt::print("| {} | {:.1f} | {:.1f} | {:.2f} | {:.1f} | {:.1f} | {:.1f} | {:.2f} |\n", label, milliseconds(1),
               milliseconds(2), milliseconds(2) / milliseconds(1), milliseconds(3), bareMemory, ownMemory,
               ownMemory / bareMemory);
}

} // namespace

void benchImport() {
    const Path path = std::filesystem::temp_directory_path() / fmt::format("sinew-bench-{}.glb", processId());
    const Path fbx = Path(path).replace_extension(".fbx");
    const auto tinygltf = [&] {
        tinygltf::Model file;
        std::string problem;
        if (!tinygltf::TinyGLTF().LoadBinaryFromFile(&file, &problem, nullptr, path.string()))
            throw std::runtime_error(problem);
    };
    const auto assimp = [&] {
        Assimp::Importer importer;
        importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
        if (importer.ReadFile(fbx.string(), 0) == nullptr)
            throw std::runtime_error(importer.GetErrorString());
    };
    fmt::print("The bare parse is tinygltf's for GLB, and Assimp's for binary FBX.\n\n"
               "| Triangles | Bare, ms | Import, ms | Ratio | With set-up, ms | Bare, MB | Import, MB | Ratio |\n"
               "|---|---|---|---|---|---|---|---|\n");
    for (const unsigned triangles : {60'000, 600'000}) {
        writeFile(path, Tube(triangles).glb(), FileKind::Model);
        compareImport(fmt::format("{}, GLB", triangles), path, tinygltf, 15);
        writeFile(fbx, Tube(triangles).fbx(), FileKind::Model);
        compareImport(fmt::format("{}, FBX", triangles), fbx, assimp, 5);
    }
    remove(path);
    remove(fbx);
}

} // namespace sinew
