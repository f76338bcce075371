#include "formats/fbx/conversion.h"

#include <numeric>

namespace sinew {
namespace {

void appendKeyValue(const aiVector3D& value, std::vector<float>& values) {
    values.insert(values.end(), {value.x, value.y, value.z});
}

void appendKeyValue(const aiQuaternion& value, std::vector<float>& values) {
    values.insert(values.end(), {value.x, value.y, value.z, value.w});
}

// Each target's weight at every key. A key of Assimp's holds only the targets that the file keyed at that time.
std::vector<float> weightsAtEveryKey(std::span<const aiMeshMorphKey> keys, size_t targets) {
    std::vector<float> weights(keys.size() * targets);
    std::vector<size_t> filled(targets); // The keys that are done.
    for (size_t key = 0; key < keys.size(); ++key)
        for (unsigned entry = 0; entry < keys[key].mNumValuesAndWeights; ++entry) {
            const size_t target = keys[key].mValues[entry];
            if (target >= targets || filled[target] > key)
                continue;
            const auto weight = static_cast<float>(keys[key].mWeights[entry]);
            const size_t from = filled[target] == 0 ? key : filled[target] - 1;
            weights[key * targets + target] = weight;
            for (size_t between = filled[target]; between < key; ++between) {
                const double share =
                    from == key ? 1 : (keys[between].mTime - keys[from].mTime) / (keys[key].mTime - keys[from].mTime);
                weights[between * targets + target] =
                    std::lerp(weights[from * targets + target], weight, static_cast<float>(share));
            }
            filled[target] = key + 1;
        }
    for (size_t target = 0; target < targets; ++target)
        for (size_t key = filled[target]; key > 0 && key < keys.size(); ++key)
            weights[key * targets + target] = weights[(key - 1) * targets + target];
    return weights;
}

class ClipConverter {
public:
    ClipConverter(const aiAnimation& from, Conversion& into) : source(from), conversion(into) {}

    void convert() {
        for (const aiNodeAnim* channel : std::span(source.mChannels, source.mNumChannels)) {
            const int node = conversion.nodeNamed(channel->mNodeName);
            addMotion(node, "translation", 3, std::span(channel->mPositionKeys, channel->mNumPositionKeys));
            addMotion(node, "rotation", 4, std::span(channel->mRotationKeys, channel->mNumRotationKeys));
            addMotion(node, "scale", 3, std::span(channel->mScalingKeys, channel->mNumScalingKeys));
        }
        for (const aiMeshMorphAnim* channel : std::span(source.mMorphMeshChannels, source.mNumMorphMeshChannels))
            addMorphing(*channel);
        if (!clip.contains("channels"))
            return;
        clip["name"] = source.mName.C_Str();
        conversion.add("animations", std::move(clip));
    }

private:
    template <class Key>
    void addMotion(int node, const char* property, size_t width, std::span<Key> keys) {
        if (keys.empty())
            return;
        // Exporters key every property in every frame. One that never changes needs its last key alone.
        if (std::ranges::all_of(keys, [&](const Key& key) { return key.mValue == keys[0].mValue; }))
            keys = keys.last(1);
        std::vector<float> values;
        for (const Key& key : keys)
            appendKeyValue(key.mValue, values);
        addChannel(node, property, keys, values, width);
    }

    // Its name is the node's, a star and a number.
    void addMorphing(const aiMeshMorphAnim& channel) {
        const std::string_view name = channel.mName.C_Str();
        for (int node = 0; node < std::ssize(conversion.nodes); ++node) {
            const aiNode& owner = *conversion.nodes[node];
            if (!conversion.json["nodes"][node].contains("mesh") ||
                name.substr(0, name.rfind('*')) != owner.mName.C_Str())
                continue;
            const std::span keys(channel.mKeys, channel.mNumKeys);
            if (const size_t targets = conversion.scene.mMeshes[owner.mMeshes[0]]->mNumAnimMeshes;
                targets * keys.size() > 0)
                addChannel(node, "weights", keys, weightsAtEveryKey(keys, targets), 1);
        }
    }

    // glTF's times rise from zero, so of the keys at or before a time, the last is kept.
    template <class Key>
    void addChannel(int node, const char* property, std::span<Key> keys, std::span<const float> values, size_t width) {
        const size_t each = values.size() / keys.size();
        std::vector<float> times;
        std::vector<float> kept;
        for (size_t key = 0; key < keys.size(); ++key) {
            const auto time = static_cast<float>(std::max(0.0, keys[key].mTime / source.mTicksPerSecond));
            if (!std::isfinite(time))
                throw std::runtime_error("the time between its frames is not a usable number");
            if (times.empty() || time > times.back())
                times.push_back(time);
            kept.resize(times.size() * each);
            std::ranges::copy(values.subspan(key * each, each), kept.end() - static_cast<std::ptrdiff_t>(each));
        }
        auto input = inputs.find(times);
        if (input == inputs.end())
            input = inputs.emplace(times, conversion.addAccessor(times, 1)).first;
        clip["channels"].push_back(
            {{"sampler", clip["samplers"].size()}, {"target", {{"node", node}, {"path", property}}}});
        clip["samplers"].push_back({{"input", input->second}, {"output", conversion.addAccessor(kept, width)}});
    }

    const aiAnimation& source;
    Conversion& conversion;
    nlohmann::json clip;
    std::map<std::vector<float>, int> inputs; // Most channels share their times.
};

} // namespace

void convertClips(Conversion& conversion) {
    for (const aiAnimation* animation : std::span(conversion.scene.mAnimations, conversion.scene.mNumAnimations))
        ClipConverter(*animation, conversion).convert();
}

} // namespace sinew
