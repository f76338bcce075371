#include "formats/gltf/gltf_clips.h"

#include "formats/gltf/gltf_accessor.h"

#include <charconv>

namespace sinew {
namespace {

// Fills a track's values. Each is `width` numbers long; the first starts at `first`, and the rest are `stride` apart.
Track withValues(Track track, std::span<const float> numbers, size_t first, size_t width, size_t stride) {
    track.values.reserve(numbers.size() / stride);
    for (size_t at = first; at + width <= numbers.size(); at += stride)
        std::copy_n(&numbers[at], width, &track.values.emplace_back(0).x);
    if (!track.isSound())
        throw InputError("a channel's times are out of order, or do not match its values in number");
    return track;
}

// The path is "weights" for all of a mesh's, or "weights/INDEX" for one.
void addMorphTracks(Track track, std::string_view path, const MeshUse& use, std::span<const float> weights,
                    Clip& clip) {
    const auto targets = static_cast<size_t>(use.morphs);
    if (const size_t slash = path.find('/'); slash != std::string_view::npos) {
        size_t target = targets;
        if (std::from_chars(path.data() + slash + 1, path.data() + path.size(), target).ptr !=
                path.data() + path.size() ||
            target >= targets)
            throw InputError(
                fmt::format("a channel points at {:.40}, and its mesh has {} morph targets", path, targets));
        track.joint = use.firstMorph + static_cast<int>(target);
        clip.morphTracks.push_back(withValues(std::move(track), weights, 0, 1, 1));
        return;
    }
    for (size_t target = 0; target < targets; ++target) {
        track.joint = use.firstMorph + static_cast<int>(target);
        clip.morphTracks.push_back(withValues(track, weights, target, 1, targets));
    }
}

} // namespace

Clip importClip(const GltfDocument& document, const tinygltf::Animation& animation, const NodeTree& tree,
                const std::map<int, MeshUse>& meshUses) {
    Clip clip{animation.name};
    for (const tinygltf::AnimationChannel& channel : animation.channels) {
        const tinygltf::AnimationSampler& sampler = itemAt(animation.samplers, channel.sampler, "sampler");
        const Accessor input(document, sampler.input);
        const Accessor output(document, sampler.output);
        if (input.width() != 1 || output.width() > 4)
            throw InputError("a channel's times or values are of the wrong type");
        Track track{tree.jointOf(channel.target_node), Property::Translation, Interpolation::Linear, input.all()};
        if (sampler.interpolation != "LINEAR")
            track.interpolation = sampler.interpolation == "STEP" ? Interpolation::Step : Interpolation::Cubic;
        clip.duration = std::max(clip.duration, track.times.back());
        if (track.joint == noJoint)
            continue;

        const auto properties = namesOf(Property{});
        if (const auto* property = std::ranges::find(properties, channel.target_path); property != properties.end()) {
            track.property = static_cast<Property>(property - properties.begin());
            const size_t width = track.property == Property::Rotation ? 4 : 3;
            if (output.width() != width)
                throw InputError(fmt::format("a {} channel's values do not have {} numbers", *property, width));
            clip.tracks.push_back(withValues(std::move(track), output.all(), 0, width, width));
        } else if (const auto use = meshUses.find(channel.target_node);
                   use != meshUses.end() && channel.target_path.starts_with("weights")) {
            addMorphTracks(std::move(track), channel.target_path, use->second, output.all(), clip);
        }
    }
    return clip;
}

} // namespace sinew
