#include "authoring/rig/shape.h"

#include "authoring/rig/footing.h"

namespace sinew {
namespace {

constexpr size_t maxLimbJoints = 16;

float boneLength(const Bones& bones, const std::vector<int>& path, size_t index) {
    return index + 1 < path.size() ? glm::length(bones.span(path[index], path[index + 1])) : 0;
}

// Removes twist joints. Some rigs have one in the exact middle of both long bones of a limb. If there is only one such
// joint it is kept, since it is more likely a straight elbow.
std::vector<int> withoutTwists(const Bones& bones, const std::vector<int>& path) {
    constexpr float midpointTolerance = 0.01F; // Of the length of one half.
    std::vector<int> kept{path.front()};
    for (size_t index = 1; index < path.size(); ++index) {
        const vec3 before = bones.span(path[index - 1], path[index]);
        const bool isMidpoint =
            index + 1 < path.size() && kept.back() == path[index - 1] &&
            glm::distance(before, bones.span(path[index], path[index + 1])) < midpointTolerance * glm::length(before);
        if (!isMidpoint)
            kept.push_back(path[index]);
    }
    if (kept.size() + 2 != path.size())
        kept = path;
    std::erase_if(kept, [&](int joint) { return joint != path.front() && bones[joint].name.helper; });
    return kept;
}

// The two successive bones whose lengths have the greatest geometric mean, and that mean.
std::pair<LimbJoints, float> limbOn(const Bones& bones, const std::vector<int>& path) {
    constexpr float minGain = 1.05F; // In a near tie, the pair nearer the body wins.
    std::pair<LimbJoints, float> best{noLimb, 0};
    for (size_t index = 0; index + 2 < path.size(); ++index) {
        const float upper = boneLength(bones, path, index);
        const float lower = boneLength(bones, path, index + 1);
        if (const float size = std::sqrt(upper * lower); size > minGain * best.second)
            best = {{path[index], path[index + 1], path[index + 2]}, size};
    }
    return best;
}

// A leg of only two joints may have a foot that is parented to the root. This appends the joint that lies nearest to
// where a shin as long as the thigh would end.
std::vector<int> withLooseEnd(const Bones& bones, std::vector<int> path) {
    constexpr int maxSearchedJoints = 1000; // Over all legs the search is quadratic in the joints.
    constexpr float searchRadius = 0.7F;    // Of the thigh's length.
    if (path.size() != 2 || bones.count() > maxSearchedJoints)
        return path;
    const vec3 thigh = bones.span(path[0], path[1]);
    float nearest = searchRadius * glm::length(thigh);
    path.push_back(noJoint);
    for (int joint = 0; joint < bones.count(); ++joint) {
        const int above = bones.parent(joint);
        const float distance = glm::distance(bones.span(path[1], joint), thigh);
        if (distance < nearest && bones[joint].skinWeight > 0 && bones[joint].isJoint && above != noJoint &&
            above != bones.parent(path[0]) && bones.carries(above, bones.parent(path[0])) &&
            !bones.carries(joint, path[0])) {
            nearest = distance;
            path.back() = joint;
        }
    }
    std::erase(path, noJoint);
    return path;
}

std::optional<BranchPair> pairOf(const Bones& bones, int fork, int a, int b) {
    constexpr float maxMismatch = 0.08F; // Of the length that is compared.
    const std::vector<int> first = bones.mainPath(a, maxLimbJoints);
    const std::vector<int> second = bones.mainPath(b, maxLimbJoints);
    const float offset = glm::length(bones.span(fork, a));
    float mismatch = std::abs(offset - glm::length(bones.span(fork, b)));
    float length = offset;
    // One hand may hold something, so the far ends need not match.
    for (size_t index = 0; index < 3; ++index) {
        mismatch += std::abs(boneLength(bones, first, index) - boneLength(bones, second, index));
        length += boneLength(bones, first, index);
    }
    if (mismatch >= maxMismatch * length || bones[first.back()].position == bones[second.back()].position)
        return std::nullopt;
    const auto [firstLimb, firstSize] = limbOn(bones, withLooseEnd(bones, withoutTwists(bones, first)));
    const auto [secondLimb, secondSize] = limbOn(bones, withLooseEnd(bones, withoutTwists(bones, second)));
    return BranchPair{fork, {a, b}, {firstLimb, secondLimb}, std::min(firstSize, secondSize)};
}

std::vector<bool> jointsInPairs(const Bones& bones, const std::vector<BranchPair>& pairs) {
    std::vector<bool> paired(bones.count());
    for (const BranchPair& pair : pairs)
        paired[pair.tops[0]] = paired[pair.tops[1]] = true;
    for (int joint = 0; joint < bones.count(); ++joint)
        if (bones.parent(joint) != noJoint && paired[bones.parent(joint)])
            paired[joint] = true;
    return paired;
}

// On a line of joints that ends in or past a head: the one that moves most of the mesh, else the first that branches
// into eyes, ears or a jaw, else the last before any mere tip.
int headOn(const Bones& bones, std::span<const int> line) {
    const int heaviest = std::ranges::max(line, {}, [&](int joint) { return bones[joint].skinWeight; });
    if (bones[heaviest].skinWeight > 0)
        return heaviest;
    const auto branching = std::ranges::find_if(line, [&](int joint) { return bones[joint].children.size() > 1; });
    return branching != line.end() ? *branching : line[line.size() > 2 ? line.size() - 2 : line.size() - 1];
}

} // namespace

std::vector<BranchPair> branchPairs(const Bones& bones) {
    constexpr size_t neighbours = 4; // Children are sorted by reach, so a branch's twin is among the next few.
    std::vector<BranchPair> pairs;
    std::vector<bool> taken(bones.count());
    for (int fork = 0; fork < bones.count(); ++fork) {
        const std::vector<int>& children = bones[fork].children;
        for (size_t a = 0; a < children.size(); ++a) {
            for (size_t b = a + 1; b < std::min(children.size(), a + 1 + neighbours); ++b) {
                if (taken[children[a]] || taken[children[b]])
                    continue;
                if (const auto pair = pairOf(bones, fork, children[a], children[b])) {
                    pairs.push_back(*pair);
                    taken[children[a]] = taken[children[b]] = true;
                }
            }
        }
    }
    std::ranges::stable_sort(pairs, std::greater{}, &BranchPair::limbSize);
    return pairs;
}

int headAbove(const Bones& bones, const std::vector<BranchPair>& pairs, int chest, vec3 up) {
    const std::vector<bool> paired = jointsInPairs(bones, pairs);
    std::vector<int> line;
    for (int joint = chest;;) {
        int next = noJoint;
        for (const int child : bones[joint].children) {
            const auto size = [&](int top) { return std::pair{bones[top].subtreeWeight, bones[top].end - top}; };
            const vec3 onward = bones.span(joint, bones.mainPath(child, 2).back());
            if (!paired[child] && glm::dot(onward, up) > 0 && (next == noJoint || size(child) > size(next)))
                next = child;
        }
        if (next == noJoint)
            break;
        line.push_back(joint = next);
    }
    // A rigged face takes most of the head's skin weight, but no neck has so many branches.
    constexpr size_t minFaceBranches = 8;
    const auto face =
        std::ranges::find_if(line, [&](int joint) { return bones[joint].children.size() >= minFaceBranches; });
    if (face != line.end())
        return *face;
    // The first joint is skipped if it is a neck, since a neck may have as much skin weight as the head.
    constexpr float minWeightAboveNeck = 0.3F; // Of the neck's own weight.
    const bool hasNeck = line.size() > 1 &&
                         bones[line[1]].subtreeWeight >= minWeightAboveNeck * bones[line[0]].skinWeight &&
                         bones[line[0]].children.size() == 1;
    if (hasNeck && bones[line[1]].skinWeight > 0)
        line.erase(line.begin());
    return line.empty() ? noJoint : headOn(bones, line);
}

BodyEnds bodyEnds(const Bones& bones, const std::vector<BranchPair>& pairs, int head, vec3 up) {
    const std::vector<bool> paired = jointsInPairs(bones, pairs);
    std::vector<int> tips;
    for (int joint = 0; joint < bones.count(); ++joint) {
        const int above = bones.parent(joint);
        if (bones[joint].isJoint && !paired[joint] && above != noJoint && bones.parent(above) != noJoint &&
            !bones.isUnweighted(above) && (!bones.isUnweighted(joint) || bones[above].children == std::vector{joint}) &&
            std::ranges::all_of(bones[joint].children, [&](int child) { return paired[child]; }))
            tips.push_back(joint);
    }
    if (tips.empty())
        return {head};
    const auto furthestFrom = [&](vec3 point) {
        return std::ranges::max(tips, {}, [&](int tip) { return glm::distance(bones[tip].position, point); });
    };
    int front = head != noJoint ? head : furthestFrom(bones.bounds.centre());
    int back = furthestFrom(bones[front].position);
    const int fork = bones.commonAncestor(front, back);
    if (fork == noJoint || fork == front || fork == back)
        back = noJoint;
    if (head != noJoint)
        return {head, back};

    // A score for which end is the head. It is held higher than a tail, lies toward the usual front, branches, and has
    // more of the mesh. The weights are tuned, and positions are in diagonals of the bounds.
    const auto headScore = [&](int tip) {
        const float size = bones.size();
        const vec3 position = bones[tip].position / size;
        const int above = bones.parent(tip);
        const bool branches = !bones[tip].children.empty() || bones[above].children.size() > 1;
        return glm::dot(position, up) + 0.15F * glm::dot(position, usualForward(up)) + (branches ? 0.3F : 0) +
               2 * bones[above].subtreeWeight;
    };
    if (back != noJoint && headScore(back) > headScore(front))
        std::swap(front, back);
    constexpr float maxHeadLength = 0.15F; // Of the diagonal of the bounds.
    std::vector<int> line{front};
    if (bones[front].children.empty())
        while (line.size() < 3 && bones.parent(line.front()) != (back == noJoint ? noJoint : fork) &&
               bones[line.front()].reach < maxHeadLength * bones.size())
            line.insert(line.begin(), bones.parent(line.front()));
    // If no joint stands out, as on a tentacle, the tip is the head.
    const int found = headOn(bones, line);
    const bool standsOut = bones[found].children.size() > 1 || bones[found].skinWeight > 2 * bones[front].skinWeight;
    return {standsOut ? found : front, back};
}

int chainBase(const Bones& bones, const std::vector<BranchPair>& pairs, int tip, vec3 up) {
    constexpr float minLimbReach = 0.08F; // Of the diagonal of the bounds.
    const float minReach = minLimbReach * bones.size();
    const auto carriesLimb = [&](int joint, int onward) {
        return std::ranges::any_of(bones[joint].children,
                                   [&](int child) { return child != onward && bones[child].reach > minReach; });
    };
    // Legs may be parented further back than where they stand, so the chain also ends where it passes over them.
    const vec3 outward = across(bones[tip].position - bones.bounds.centre(), up);
    float limbsEnd = -INFINITY;
    for (const BranchPair& pair : pairs)
        if (bones[pair.tops[0]].reach > minReach && !bones.carries(tip, pair.fork) && !bones.isUnweighted(pair.tops[0]))
            limbsEnd =
                std::max(limbsEnd, glm::dot(bones[pair.tops[0]].position + bones[pair.tops[1]].position, outward) / 2);
    int base = tip;
    for (int above = bones.parent(base); above != noJoint; above = bones.parent(base)) {
        const bool ownJoint = bones.skeleton.joints[above].skinned == bones.skeleton.joints[tip].skinned;
        const bool overLimbs =
            glm::dot(bones[above].position, outward) < limbsEnd - 0.3F * minReach * glm::length(outward);
        if (!ownJoint || overLimbs || carriesLimb(above, base) || glm::length(bones.span(above, base)) == 0)
            break;
        base = above;
    }
    return base;
}

} // namespace sinew
