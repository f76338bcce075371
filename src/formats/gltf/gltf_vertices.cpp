#include "formats/gltf/gltf_vertices.h"

#include "formats/gltf/gltf_accessor.h"

namespace sinew {
namespace {

constexpr size_t blockSize = 512; // Vertices that are read at a time, so that each is written to memory once.
constexpr size_t maxWeightSets = 8;

// One attribute's values for the current block.
class Attribute {
public:
    Attribute(const GltfDocument& document, const tinygltf::Primitive& primitive, const std::string& name) {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end())
            return;
        const Accessor& data = accessor.emplace(document, found->second);
        const size_t vertices = itemAt(document.file.accessors, primitive.attributes.at("POSITION"), "accessor").count;
        if (data.size() != vertices)
            throw InputError(fmt::format("{} has {} values for {} vertices", name, data.size(), vertices));
        width = data.width();
    }

    [[nodiscard]] size_t size() const { return accessor ? accessor->size() : 0; }

    void load(size_t first, size_t count) {
        numbers.resize(count * width);
        if (accessor)
            accessor->read(first, numbers);
    }

    // Components that the attribute lacks come from `fill`.
    [[nodiscard]] vec4 at(size_t element, vec4 fill = vec4(0)) const {
        const float* value = numbers.data() + element * width;
        return {width > 0 ? value[0] : fill.x, width > 1 ? value[1] : fill.y, width > 2 ? value[2] : fill.z,
                width > 3 ? value[3] : fill.w};
    }

private:
    std::optional<Accessor> accessor;
    size_t width = 0;
    std::vector<float> numbers;
};

// JOINTS_n and WEIGHTS_n, for every n.
class SkinAttributes {
public:
    SkinAttributes(const GltfDocument& document, const tinygltf::Primitive& primitive, BindingRange bindings)
        : range(bindings) {
        for (size_t set = 0; range.skinned && set < maxWeightSets; ++set) {
            Attribute setWeights(document, primitive, fmt::format("WEIGHTS_{}", set));
            if (setWeights.size() == 0)
                break;
            weights.push_back(std::move(setWeights));
            joints.emplace_back(document, primitive, fmt::format("JOINTS_{}", set));
        }
    }

    [[nodiscard]] bool exceedFourJoints() const { return weights.size() > 1; }

    void load(size_t first, size_t count) {
        for (size_t set = 0; set < weights.size(); ++set) {
            joints[set].load(first, count);
            weights[set].load(first, count);
        }
    }

    // The eight strongest joints, with weights that sum to 1.
    std::array<Influences, 2> at(size_t element) {
        size_t count = 0;
        for (size_t set = 0; set < weights.size(); ++set) {
            const vec4 setJoints = joints[set].at(element);
            const vec4 setWeights = weights[set].at(element);
            for (int slot = 0; slot < 4; ++slot)
                if (setWeights[slot] > 0)
                    influences[count++] = {setWeights[slot], setJoints[slot]};
        }
        if (count > 8) {
            std::ranges::sort(std::span(influences).first(count), std::greater{});
            count = 8;
            dropped = true;
        }
        float total = 0;
        for (size_t index = 0; index < count; ++index)
            total += influences[index].first;
        rescaled = rescaled || (range.skinned && std::abs(total - 1) > 0.02F);

        std::array<Influences, 2> sets{{{glm::uvec4(range.first)}, {glm::uvec4(range.first), vec4(0)}}};
        for (int index = 0; index < static_cast<int>(count); ++index) {
            const auto [weight, joint] = influences[index];
            if (joint < 0 || joint >= static_cast<float>(range.count))
                throw InputError(fmt::format("a vertex uses joint {}, and its skin has {}", joint, range.count));
            sets[index / 4].bindings[index % 4] += static_cast<unsigned>(joint);
            sets[index / 4].weights[index % 4] = weight / total;
        }
        return sets;
    }

    bool dropped = false;
    bool rescaled = false;

private:
    BindingRange range;
    std::vector<Attribute> joints;
    std::vector<Attribute> weights;
    std::array<std::pair<float, float>, 4 * maxWeightSets> influences{}; // Weight and joint.
};

} // namespace

void importVertices(const GltfDocument& document, const tinygltf::Primitive& primitive, BindingRange bindings,
                    const ImportedMaterial& material, Mesh& mesh, Model& model) {
    Attribute positions(document, primitive, "POSITION");
    Attribute normals(document, primitive, "NORMAL");
    Attribute uvs(document, primitive, fmt::format("TEXCOORD_{}", material.uvSet));
    Attribute colours(document, primitive, material.material.toon ? "" : "COLOR_0"); // MToon ignores them.
    SkinAttributes skin(document, primitive, bindings);

    mesh.vertices.reserve(positions.size());
    for (size_t first = 0; first < positions.size(); first += blockSize) {
        const size_t count = std::min(blockSize, positions.size() - first);
        for (Attribute* attribute : {&positions, &normals, &uvs, &colours})
            attribute->load(first, count);
        skin.load(first, count);
        for (size_t index = 0; index < count; ++index) {
            const auto [influences, more] = skin.at(index);
            mesh.vertices.push_back({positions.at(index), normals.at(index),
                                     material.uvTransform * vec3(vec2(uvs.at(index)), 1), colours.at(index, vec4(1)),
                                     influences.bindings, influences.weights});
            if (skin.exceedFourJoints())
                mesh.moreInfluences.push_back(more);
        }
    }
    if (normals.size() == 0)
        addOnce(model.notes, "A mesh has no normals, so it is shaded flat");
    if (skin.rescaled)
        addOnce(model.notes, "Some weights did not sum to 1, so they were scaled");
    if (skin.dropped)
        addOnce(model.warnings, "only the eight strongest joints of each vertex move it");
}

} // namespace sinew
