#include "fixtures/helpers.h"
#include "formats/file/image_file.h"
#include "formats/gltf/gltf_import.h"

#include <fmt/format.h>

namespace sinew {
namespace {

// A strip 2 m tall, in centimetres with +Z up, whose top follows a bone that has the mesh's own name. A clip with no
// keys comes first. The next starts at 1 s, and in 2 s turns that bone a quarter about X and fades in a shape.
std::string stripFbx(std::string_view image = R"(C:\art\skin map.png)", int version = 7400) {
    const auto curve = [](int id, int node, const char* channel, int from, int to) {
        return std::pair{fmt::format(R"(AnimationCurve: {}, "AnimCurve::", "" {{
            KeyTime: *2 {{ a: 46186158000,138558474000
            }}
            KeyValueFloat: *2 {{ a: {},{}
            }}
            }}
            )",
                                     id, from, to),
                         fmt::format("C: \"OP\",{},{}, \"d|{}\"\n", id, node, channel)};
    };
    const auto [turn, turnLink] = curve(40, 32, "X", 0, 90);
    const auto [fade, fadeLink] = curve(41, 33, "DeformPercent", 0, 100);
    return fmt::format(R"(; FBX 7.4.0 project file
FBXHeaderExtension: {{
    FBXVersion: {0}
}}
GlobalSettings: {{
    Properties70: {{
        P: "UpAxis", "int", "Integer", "",2
        P: "UpAxisSign", "int", "Integer", "",1
        P: "FrontAxis", "int", "Integer", "",1
        P: "FrontAxisSign", "int", "Integer", "",-1
        P: "CoordAxis", "int", "Integer", "",0
        P: "CoordAxisSign", "int", "Integer", "",1
        P: "UnitScaleFactor", "double", "Number", "",1
        P: "TimeMode", "enum", "", "",6
    }}
}}
Objects: {{
    Model: 1, "Model::top", "Mesh" {{
    }}
    Model: 2, "Model::root", "LimbNode" {{
    }}
    Model: 3, "Model::top", "LimbNode" {{
        Properties70: {{
            P: "Lcl Translation", "Lcl Translation", "", "A",0,0,100
        }}
    }}
    Geometry: 4, "Geometry::", "Mesh" {{
        Vertices: *12 {{ a: 0,0,0, 50,0,0, 50,0,200, 0,0,200
        }}
        PolygonVertexIndex: *6 {{ a: 0,1,-3, 0,2,-4
        }}
        LayerElementMaterial: 0 {{
            MappingInformationType: "AllSame"
            ReferenceInformationType: "IndexToDirect"
            Materials: *1 {{ a: 0
            }}
        }}
        Layer: 0 {{
            LayerElement: {{
                Type: "LayerElementMaterial"
                TypedIndex: 0
            }}
        }}
    }}
    Deformer: 5, "Deformer::", "Skin" {{
    }}
    Deformer: 6, "SubDeformer::", "Cluster" {{
        Indexes: *2 {{ a: 2,3
        }}
        Weights: *2 {{ a: 0.5,0.5
        }}
        Transform: *16 {{ a: 1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,-100,1
        }}
        TransformLink: *16 {{ a: 1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,100,1
        }}
    }}
    Material: 7, "Material::skin", "" {{
        ShadingModel: "phong"
    }}
    Texture: 8, "Texture::", "" {{
        RelativeFilename: "{1}"
    }}
    Deformer: 10, "Deformer::", "BlendShape" {{
    }}
    Deformer: 11, "SubDeformer::wide", "BlendShapeChannel" {{
    }}
    Geometry: 12, "Geometry::wide", "Shape" {{
        Indexes: *1 {{ a: 1
        }}
        Vertices: *3 {{ a: 100,0,0
        }}
        Normals: *3 {{ a: 0,0,0
        }}
    }}
    AnimationStack: 20, "AnimStack::Take 001", "" {{
    }}
    AnimationStack: 30, "AnimStack::bow", "" {{
    }}
    AnimationLayer: 31, "AnimLayer::", "" {{
    }}
    AnimationCurveNode: 32, "AnimCurveNode::R", "" {{
    }}
    AnimationCurveNode: 33, "AnimCurveNode::DeformPercent", "" {{
    }}
    {2}{3}
}}
Connections: {{
    C: "OO",1,0
    C: "OO",2,0
    C: "OO",3,2
    C: "OO",4,1
    C: "OO",5,4
    C: "OO",6,5
    C: "OO",3,6
    C: "OO",7,1
    C: "OP",8,7, "DiffuseColor"
    C: "OO",10,4
    C: "OO",11,10
    C: "OO",12,11
    C: "OO",31,30
    C: "OO",32,31
    C: "OO",33,31
    C: "OP",32,3, "Lcl Rotation"
    C: "OP",33,11, "DeformPercent"
    {4}{5}
}}
)",
                       version, image, turn, fade, turnLink, fadeLink);
}

// The hips travel 10 along X in a second, as the leg swings a quarter about Z.
constexpr std::string_view kickBvh = R"(HIERARCHY
ROOT hips
{
    OFFSET 0 0 0
    CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
    JOINT leg
    {
        OFFSET 0 -1 0
        CHANNELS 3 Zrotation Xrotation Yrotation
        End Site
        {
            OFFSET 0 -4 0
        }
    }
}
MOTION
Frames: 3
Frame Time: .5
0 5 0 0 0 0 0 0 0
5 5 0 0 0 0 45 0 0
10 5 0 0 0 0 90 0 0
)";

Pose poseInFirstClip(const Model& model, float time) {
    Pose pose = restPose(model.skeleton);
    sampleClip(model.clips.at(0), time, pose.local);
    refresh(model.skeleton, pose);
    return pose;
}

} // namespace

TEST_CASE("an FBX file comes in metres with +Y up, with its skin, its shapes and the clips that have keys") {
    const ScratchFolder folder;
    const Model model = importGltf(folder.write("strip.FBX", stripFbx()));
    REQUIRE(model.meshes.size() == 1);
    CHECK(model.meshes[0].vertices.size() == 4);
    const Bounds atRest = meshBounds(model, restPose(model.skeleton)).value_or(Bounds{});
    CHECK(glm::distance(atRest.max, vec3(0.5F, 2, 0)) < 1e-5F);

    REQUIRE(model.clips.size() == 1);
    CHECK(model.clips[0].name == "bow");
    CHECK(model.clips[0].duration == doctest::Approx(2));
    REQUIRE(model.morphNames.size() == 1);
    CHECK(model.morphNames[0].name == "wide");
    std::vector<float> weights = model.morphWeights;
    CHECK(weights[0] == 0);
    sampleMorphWeights(model.clips[0], 1, weights);
    const Bounds bowed = meshBounds(model, poseInFirstClip(model, 2), weights).value_or(Bounds{});
    CHECK(glm::length(bowed.min) < 1e-4F); // The vertices that no bone moves stay.
    CHECK(glm::distance(bowed.max, vec3(1, 1, 1)) < 1e-4F);
}

TEST_CASE("an FBX file's image is found beside it, and is never read from outside its folders") {
    const ScratchFolder folder;
    const std::string png = encodePng({2, 1, std::vector<std::uint8_t>(8, 255)});
    create_directories(folder.path / "pack/hero/textures");
    const Path secret = folder.write("secret.png", png);
    const auto imported = [&](std::string_view image) {
        return importGltf(folder.write("pack/hero/strip.fbx", stripFbx(image)));
    };
    for (const std::string& name : {secret.string(), std::string(R"(..\..\secret.png)"), std::string("gone.png")}) {
        const Model model = imported(name);
        CHECK(model.images.empty());
        REQUIRE(model.warnings.size() == 1);
        CHECK(model.warnings[0].find(".png") != std::string::npos);
    }
    std::ignore = folder.write("pack/hero/textures/100% skin.png", png);
    CHECK(imported(R"(C:\art\100% skin.png)").images.size() == 1);
}

TEST_CASE("a BVH file is a skeleton and a clip, however it was saved") {
    const ScratchFolder folder;
    std::string fromWindows = "\xEF\xBB\xBF";
    for (const char letter : kickBvh)
        fromWindows += letter == '\n' ? " \r\n" : std::string(1, letter);
    for (const Path& path : {folder.write("kick.bvh", kickBvh), folder.write("kick.txt", fromWindows)}) {
        const Model model = importGltf(path);
        REQUIRE(model.skeleton.size() == 3);
        CHECK(model.skeleton.joints[1].skinned);
        CHECK(model.meshes.empty());
        CHECK(glm::distance(poseInFirstClip(model, 1).position(2), vec3(14, 4, 0)) < 1e-4F);
    }
}

TEST_CASE("a cut, damaged or old FBX or BVH file is refused with the cause") {
    const ScratchFolder folder;
    const auto problem = [&](const std::string& name, std::string_view bytes) {
        return errorOf([&] { importGltf(folder.write(name, bytes)); });
    };
    const auto says = [](const std::string& message, std::string_view words) {
        CHECK_MESSAGE(message.find(words) != std::string::npos, message);
    };
    says(problem("old.fbx", stripFbx("", 6100)), "this is FBX 6.1");
    says(problem("old.fbx", std::string("Kaydara FBX Binary  \0\x1a\0\xd4\x17\0\0", 27)), "this is FBX 6.1");
    says(problem("cut.fbx", stripFbx().substr(0, 1500)), "cut.fbx: the FBX file is cut short or damaged");
    says(problem("cut.bvh", kickBvh.substr(0, kickBvh.size() - 9)), "end of file");
    std::string endless(kickBvh);
    says(problem("long.bvh", endless.replace(endless.find("Frames: 3"), 9, "Frames: 400000000")), "BVH file");

    std::string deep = "HIERARCHY ROOT a { ";
    for (int level = 0; level < 200'000; ++level) // It overflows Assimp's stack.
        deep += "JOINT a { ";
    says(problem("deep.bvh", deep), "BVH file");
}

TEST_CASE("an FBX file has the limits of any model") {
    const ScratchFolder folder;
    const std::string message = errorOf([&] { importGltf(folder.write("strip.fbx", stripFbx()), {.triangles = 1}); });
    CHECK(message.find("limit of 1 triangles") != std::string::npos);
}

} // namespace sinew
