#include "bench/benchmarks.h"
#include "fixtures/gltf_builder.h"
#include "formats/file/output_file.h"
#include "formats/file/paths.h"
#include "formats/gltf/gltf_import.h"
#include "formats/scene/scene_file.h"
#include "platform/system.h"

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <fmt/format.h>
#include <tiny_gltf.h>

namespace sinew {
namespace {

// A tube along a chain of 60 joints, with normals, texture coordinates and two joints a vertex.
std::string tubeGlb(unsigned triangles) {
    constexpr unsigned around = 100;
    constexpr int jointCount = 60;
    const unsigned rings = triangles / (2 * around) + 1;
    std::vector<float> positions;
    std::vector<float> normals;
    std::vector<float> uvs;
    std::vector<float> weights;
    std::vector<std::uint8_t> joints;
    std::vector<std::uint32_t> indices;
    for (unsigned vertex = 0; vertex < rings * around; ++vertex) {
        const unsigned ring = vertex / around;
        const vec2 uv(static_cast<float>(vertex % around) / around,
                      static_cast<float>(ring) / static_cast<float>(rings));
        const vec2 out(std::cos(2 * pi * uv.x), std::sin(2 * pi * uv.x));
        const float along = uv.y * (jointCount - 1);
        positions.insert(positions.end(), {0.2F * out.x, 0.2F * out.y, 0});
        normals.insert(normals.end(), {out.x, out.y, 0});
        uvs.insert(uvs.end(), {uv.x, uv.y});
        joints.insert(joints.end(), {static_cast<std::uint8_t>(along), static_cast<std::uint8_t>(along + 1), 0, 0});
        weights.insert(weights.end(), {1 - glm::fract(along), glm::fract(along), 0, 0});
        const unsigned next = ring * around + (vertex + 1) % around;
        if (ring + 1 < rings)
            indices.insert(indices.end(), {vertex, next, next + around, vertex, next + around, vertex + around});
    }
    GltfBuilder file;
    for (int joint = 0; joint < jointCount; ++joint) {
        file["/nodes"].push_back({{"translation", {0, 0, 0.1F}}, {"children", Json::array({joint + 1})}});
        file["/skins/0/joints"].push_back(joint);
    }
    file["/nodes"].push_back({{"mesh", 0}, {"skin", 0}});
    const Json primitive{{"indices", file.add(indices, 1)},
                         {"attributes",
                          {{"POSITION", file.floats(positions, 3)},
                           {"NORMAL", file.floats(normals, 3)},
                           {"TEXCOORD_0", file.floats(uvs, 2)},
                           {"JOINTS_0", file.add(joints, 4)},
                           {"WEIGHTS_0", file.floats(weights, 4)}}}};
    file["/meshes/0/primitives/0"] = primitive;
    return file.glb();
}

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
        writeFile(path, tubeGlb(triangles), FileKind::Model);
        compareImport(fmt::format("{}, GLB", triangles), path, tinygltf, 15);
        peakMegabytes(
            [&] { Assimp::Exporter().Export(Assimp::Importer().ReadFile(path.string(), 0), "fbx", fbx.string()); });
        compareImport(fmt::format("{}, FBX", triangles), fbx, assimp, 5);
    }
    remove(path);
    remove(fbx);
}

} // namespace sinew
