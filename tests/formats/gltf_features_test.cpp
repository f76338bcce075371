#include "fixtures/gltf_builder.h"
#include "fixtures/helpers.h"
#include "formats/file/image_file.h"
#include "formats/gltf/gltf_import.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>
#include <webp/encode.h>

namespace sinew {
namespace {

Model imported(const GltfBuilder& file) {
    const ScratchFolder folder;
    return importGltf(folder.write("model.vrm", file.glb()));
}

vec3 highestCorner(const Model& model, std::span<const float> morphWeights = {}) {
    return meshBounds(model, restPose(model.skeleton), morphWeights).value_or(Bounds{}).max;
}

GltfBuilder texturedTriangle(std::string_view image) {
    GltfBuilder file = triangleGltf();
    const int view = file.addView(image);
    file["/images/0/bufferView"] = view;
    file["/textures/0/source"] = 0;
    file["/materials/0/pbrMetallicRoughness/baseColorTexture/index"] = 0;
    file["/meshes/0/primitives/0/material"] = 0;
    return file;
}

} // namespace

TEST_CASE("quantised and sparse positions are decoded") {
    GltfBuilder file = triangleGltf();
    const int positions = file.add<std::int16_t>({0, 0, 0, 32767, 0, 0, 0, -32768, 0}, 3, true);
    file["/meshes/0/primitives/0/attributes/POSITION"] = positions;
    CHECK(imported(file).meshes[0].vertices[2].position == vec3(0, -1, 0));
    const Json sparse{
        {"count", 1},
        {"indices", {{"bufferView", file.addView("\2")}, {"componentType", 5121}}},
        {"values", {{"bufferView", file.addView(GltfBuilder::bytesOf(std::vector<std::int16_t>{0, 0, 32767}))}}}};
    file["/accessors/1/sparse"] = sparse;
    CHECK(highestCorner(imported(file)) == vec3(1, 0, 1));
    file["/accessors/1"].erase("bufferView");
    CHECK(highestCorner(imported(file)) == vec3(0, 0, 1));
}

TEST_CASE("meshopt data is decoded, and refused when damaged") {
    const std::vector<float> positions{0, 0, 0, 4, 0, 0, 0, 5, 6};
    std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 12));
    packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), positions.data(), 3, 12));
    GltfBuilder file = triangleGltf();
    const int view = file.addView(GltfBuilder::bytesOf(packed));
    Json extension = file["/bufferViews"][view];
    extension.update({{"mode", "ATTRIBUTES"}, {"count", 3}, {"byteStride", 12}});
    file["/bufferViews/0"] = {
        {"buffer", 1}, {"byteLength", 36}, {"extensions", {{"EXT_meshopt_compression", extension}}}};
    file["/buffers/1"] =
        parseJson(R"({"byteLength": 36, "extensions": {"EXT_meshopt_compression": {"fallback": true}}})");
    CHECK(highestCorner(imported(file)) == vec3(4, 5, 6));
    file["/bufferViews/0/extensions/EXT_meshopt_compression/byteLength"] = 9;
    CHECK_MENTIONS(errorOf([&] { imported(file); }), "meshopt data is damaged");
    file["/bufferViews/0/extensions/EXT_meshopt_compression/byteStride"] = 13;
    CHECK_MENTIONS(errorOf([&] { imported(file); }), "do not go together");
}

TEST_CASE("KHR's meshopt is read, and a stream that cannot be is named unless its plain data is there") {
    const std::vector<float> positions{0, 0, 0, 4, 0, 0, 0, 5, 6};
    std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 12));
    packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), positions.data(), 3, 12));
    GltfBuilder file = triangleGltf();
    const int view = file.addView(GltfBuilder::bytesOf(packed));
    Json extension = file["/bufferViews"][view];
    extension.update({{"mode", "ATTRIBUTES"}, {"count", 3}, {"byteStride", 12}});
    file["/bufferViews/0/extensions/KHR_meshopt_compression"] = extension;
    file["/extensionsRequired/0"] = "KHR_meshopt_compression";
    CHECK(highestCorner(imported(file)) == vec3(4, 5, 6));
    file["/bufferViews/0/extensions/KHR_meshopt_compression/filter"] = "COLOR";
    CHECK(highestCorner(imported(file)) == vec3(1, 1, 0));
    file["/bufferViews/0/buffer"] = 1;
    file["/buffers/1"] =
        parseJson(R"({"byteLength": 36, "extensions": {"KHR_meshopt_compression": {"fallback": true}}})");
    CHECK_MENTIONS(errorOf([&] { imported(file); }), "the COLOR filter of KHR_meshopt_compression");
}

TEST_CASE("an index may be written as a decimal, and indices may be sparse") {
    GltfBuilder file = triangleGltf();
    const int view = file.addView("\1\2");
    const Json sparse{{"count", 2.0},
                      {"indices", {{"bufferView", view}, {"componentType", 5121.0}}},
                      {"values", {{"bufferView", view}}}};
    file["/accessors/1"] = {{"componentType", 5121}, {"count", 3.0}, {"type", "SCALAR"}, {"sparse", sparse}};
    file["/meshes/0/primitives/0/indices"] = 1.0;
    CHECK(imported(file).meshes.at(0).indices == std::vector<std::uint32_t>{0, 1, 2});

    const ScratchFolder folder;
    folder.write("data.bin", file.buffer);
    std::string text = file.gltf("data.bin");
    text.replace(text.find(R"("mesh":0)"), 8, R"("mesh":0.0e0)");
    CHECK(importGltf(folder.write("decimal.gltf", text)).meshes.size() == 1);
}

TEST_CASE("a file is refused for its minVersion, and not for its minor version") {
    GltfBuilder file = triangleGltf();
    file["/asset"] = {{"version", "2.7"}, {"minVersion", "2.0"}};
    CHECK(imported(file).meshes.size() == 1);
    file["/asset/minVersion"] = "2.1";
    CHECK_MENTIONS(errorOf([&] { imported(file); }), "glTF 2.1");
}

TEST_CASE("pointers to a node's transform and weights are played, and any other is a warning") {
    GltfBuilder file = triangleGltf();
    file["/meshes/0/primitives/0/targets"] = parseJson(R"([{"POSITION": 0}, {"POSITION": 0}])");
    const auto point = [&](const char* pointer, float seconds, const std::vector<float>& values) {
        const Json sampler{{"input", file.floats({0, seconds}, 1)}, {"output", file.floats(values, values.size() / 2)}};
        const Json target{{"path", "pointer"}, {"extensions", {{"KHR_animation_pointer", {{"pointer", pointer}}}}}};
        const size_t index = file["/animations/0/samplers"].size();
        file["/animations/0/channels"].push_back({{"sampler", index}, {"target", target}});
        file["/animations/0/samplers"].push_back(sampler);
    };
    point("/nodes/0/translation", 1, {0, 0, 0, 4, 0, 0});
    point("/nodes/0/weights/1", 1, {0, 1});
    point("/materials/0/alphaCutoff", 3, {0, 1});
    const Model model = imported(file);
    Pose pose = restPose(model.skeleton);
    std::vector<float> weights = model.morphWeights;
    sampleClip(model.clips.at(0), 0.5F, pose.local);
    sampleMorphWeights(model.clips[0], 0.5F, weights);
    CHECK(pose.local[0].translation == vec3(2, 0, 0));
    CHECK(weights == std::vector{0.0F, 0.5F});
    CHECK(model.clips[0].duration == 3);
    CHECK_MENTIONS(model.warnings.at(0), "/materials/0/alphaCutoff");
    point("/nodes/0/weights/2", 1, {0, 1});
    CHECK_MENTIONS(errorOf([&] { imported(file); }), "its mesh has 2 morph targets");
}

TEST_CASE("a node that is not visible hides all that hangs from it") {
    GltfBuilder file = triangleGltf();
    file["/nodes"] =
        parseJson(R"([{"mesh": 0}, {"children": [2], "extensions": {"KHR_node_visibility": {"visible": false}}},
        {"mesh": 0, "translation": [5, 0, 0], "extensions": {"KHR_node_visibility": {"visible": true}}}])");
    CHECK(highestCorner(imported(file)) == vec3(1, 1, 0));
    file["/nodes/1/extensions/KHR_node_visibility"] = Json::object();
    CHECK(highestCorner(imported(file)) == vec3(6, 1, 0));
}

TEST_CASE("instances are placed inside their node, keep their winding, and count against the limits") {
    GltfBuilder file = triangleGltf();
    const Json attributes{{"TRANSLATION", file.floats({0, 0, 0, 5, 0, 0}, 3)},
                          {"SCALE", file.floats({1, 1, 1, -1, 3, 1}, 3)}};
    file["/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes"] = attributes;
    file["/nodes/0/scale"] = {2, 2, 2};
    const Model model = imported(file);
    CHECK(highestCorner(model) == vec3(10, 6, 0));
    CHECK(model.meshes.at(0).indices == std::vector<std::uint32_t>{0, 1, 2, 3, 5, 4});

    const ScratchFolder folder;
    CHECK_MENTIONS(errorOf([&] { importGltf(folder.write("many.glb", file.glb()), {.vertices = 5}); }),
                   "limit of 5 vertices");
    file["/accessors/1/count"] = 1;
    CHECK_MENTIONS(errorOf([&] { imported(file); }), "for each of its 2 instances");
    file["/accessors/2/count"] = 2'000'000'000;
    CHECK_MENTIONS(errorOf([&] { imported(file); }), "mesh instances");
}

TEST_CASE("an extension that is used and not read is a warning") {
    GltfBuilder file = triangleGltf();
    file["/extensionsUsed"] = {"KHR_texture_transform", "KHR_xmp_json_ld"};
    CHECK(imported(file).warnings.empty());
    file["/extensionsUsed"].push_back("KHR_materials_transmission");
    CHECK_MENTIONS(imported(file).warnings.at(0), "not read: KHR_materials_transmission");
}

TEST_CASE("Draco data is decoded, and refused when damaged") {
    draco::TriangleSoupMeshBuilder soup;
    soup.Start(1);
    const std::array corners{vec3(0), vec3(4, 0, 0), vec3(0, 5, 6)};
    soup.SetAttributeValuesForFace(soup.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32),
                                   draco::FaceIndex(0), corners.data(), &corners[1], &corners[2]);
    draco::EncoderBuffer packed;
    REQUIRE(draco::Encoder().EncodeMeshToBuffer(*soup.Finalize(), &packed).ok());
    GltfBuilder file = triangleGltf();
    const int view = file.addView({packed.data(), packed.size()});
    file["/accessors/0"].erase("bufferView");
    file["/accessors/1"] = {{"componentType", 5123}, {"count", 3}, {"type", "SCALAR"}};
    file["/meshes/0/primitives/0/indices"] = 1;
    file["/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression"] = {{"bufferView", view},
                                                                            {"attributes", {{"POSITION", 0}}}};
    CHECK(highestCorner(imported(file)) == vec3(4, 5, 6));
    file["/bufferViews/1/byteLength"] = 14;
    CHECK_MENTIONS(errorOf([&] { imported(file); }), "Draco data: it is damaged");
}

TEST_CASE("eight joints move a vertex, with weights that are scaled to sum to 1") {
    GltfBuilder file = triangleGltf();
    for (int joint = 0; joint < 8; ++joint) {
        file["/nodes"].push_back({{"translation", {0, 0, joint}}});
        file["/skins/0/joints"].push_back(joint + 1);
    }
    file["/nodes/0/skin"] = 0;
    const int weights = file.floats(std::vector<float>(12, 0.5F), 4);
    const Json attributes{{"JOINTS_0", file.add<std::uint8_t>({0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3}, 4)},
                          {"JOINTS_1", file.add<std::uint8_t>({4, 5, 6, 7, 4, 5, 6, 7, 4, 5, 6, 7}, 4)},
                          {"WEIGHTS_0", weights},
                          {"WEIGHTS_1", weights}};
    file["/meshes/0/primitives/0/attributes"].update(attributes);
    CHECK(highestCorner(imported(file)) == vec3(1, 1, 3.5));
}

TEST_CASE("morph targets apply by their default weights, and by a clip's") {
    GltfBuilder file = triangleGltf();
    const Json targets{{{"POSITION", file.floats({0, 0, 0, 2, 0, 0, 0, 0, 0}, 3)}},
                       {{"POSITION", file.floats({0, 0, 0, 0, 0, 0, 0, 4, 0}, 3)}}};
    file["/meshes/0/primitives/0/targets"] = targets;
    file["/meshes/0/weights"] = {0.5F, 0};
    CHECK(highestCorner(imported(file)) == vec3(2, 1, 0));

    const Json sampler{{"input", file.floats({0, 2}, 1)}, {"output", file.floats({0, 0, 0, 1}, 1)}};
    file["/animations/0/samplers/0"] = sampler;
    file["/animations/0/channels"] = parseJson(R"([{"sampler": 0, "target": {"node": 0, "path": "weights"}},
                                                   {"sampler": 0, "target": {"path": "pointer"}}])");
    const Model model = imported(file);
    CHECK(highestCorner(model) == vec3(2, 1, 0));
    std::vector<float> weights = model.morphWeights;
    sampleMorphWeights(model.clips[0], 0.5F, weights);
    CHECK(highestCorner(model, weights) == vec3(1, 2, 0));
}

TEST_CASE("a texture's transform and choice of coordinates go into the vertices") {
    GltfBuilder file = texturedTriangle(encodePng({1, 1, {9, 8, 7, 255}}));
    const int uvs = file.floats({0, 0, 1, 0, 0, 1}, 2);
    file["/meshes/0/primitives/0/attributes/TEXCOORD_1"] = uvs;
    file["/materials/0/alphaMode"] = "BLEND";
    file["/materials/0/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform"] = {
        {"texCoord", 1}, {"offset", {0, 1}}, {"rotation", pi / 2}, {"scale", {0.5F, 0.25F}}};
    const Model model = imported(file);
    CHECK(glm::distance(model.meshes[0].vertices[1].uv, vec2(0, 0.5)) < 1e-6);
    CHECK(glm::distance(model.meshes[0].vertices[2].uv, vec2(0.25, 1)) < 1e-6);
    CHECK(model.meshes[0].material.blended);
    CHECK(model.images.at(0).pixels == std::vector<std::uint8_t>{9, 8, 7, 255});
}

TEST_CASE("WebP is read, and an image that is unsound or too large is a warning") {
    const std::vector<std::uint8_t> pixels{1, 2, 3, 255, 4, 5, 6, 255};
    std::uint8_t* webp = nullptr;
    const size_t size = WebPEncodeLosslessRGBA(pixels.data(), 2, 1, 8, &webp);
    GltfBuilder file = texturedTriangle({reinterpret_cast<const char*>(webp), size});
    WebPFree(webp);
    file["/textures/0"] = parseJson(R"({"extensions": {"EXT_texture_webp": {"source": 0}}})");
    CHECK(imported(file).images.at(0).pixels == pixels);
    CHECK(imported(file).images.at(0).width == 2);

    std::string wide = encodePng({1, 1, {0, 0, 0, 0}});
    wide[17] = 1; // Its width is now 65,537.
    for (const auto& damaged : {std::pair{wide, "over the limit"}, std::pair{std::string("GIF89a"), "not a sound"}}) {
        const Model model = imported(texturedTriangle(damaged.first));
        CHECK(model.meshes[0].material.colourMap.image == -1);
        CHECK_MENTIONS(model.warnings.at(0), damaged.second);
    }
}

} // namespace sinew
