#include "authoring/rig/regraft.h"

#include "authoring/rig/flesh.h"
#include "authoring/rig/footing.h"
#include "motion/core/capsule.h"

namespace sinew {
namespace {

// As fractions of the diagonal of the skeleton's bounds.
constexpr float maxGraftGap = 0.12F;
constexpr float minGraftedLimb = 0.15F; // A shorter branch is a foot for an animator's IK, or an ornament.
constexpr float minSpineReach = 0.6F;

constexpr int minBendingDepth = 2; // Joints up the trunk, from which on it bends away from a limb that is left behind.
constexpr size_t maxGraftTrials = 4'000'000; // Branches times joints.

constexpr size_t minSpineJoints = 4;
constexpr float maxSideBranch = 0.5F; // Of the spine's reach. An octopus has several as long.

std::vector<int> presentParents(const Bones& bones) {
    std::vector<int> parents(bones.count());
    std::ranges::transform(bones.skeleton.joints, parents.begin(), &Joint::parent);
    return parents;
}

bool deforms(const Bones& bones, int joint) {
    return joint != noJoint && bones.skeleton.joints[joint].skinned && bones[joint].skinWeight > 0;
}

// A joint that moves the mesh while none of its ancestors does, and where it is to hang.
struct Branch {
    int top = noJoint;
    int host = noJoint;
    float gap = INFINITY; // From the top to the host's bone.
    bool named = false;   // Whether its host is known by name.
    bool joined = false;
    int trunkDepth = 0; // Of the joint of the trunk that it comes to hang from, however indirectly.
};

bool isLimb(const Bones& bones, const Branch& branch) {
    return bones[branch.top].reach > minGraftedLimb * bones.size();
}

std::vector<Branch> branchesOf(const Bones& bones) {
    std::vector<Branch> branches;
    for (int joint = 0; joint < bones.count(); ++joint)
        if (deforms(bones, joint) && (branches.empty() || !bones.carries(branches.back().top, joint)))
            branches.push_back({joint});
    return branches;
}

// Rigify keeps the tree that its user drew, in copies named ORG-, and hangs its DEF- bones from those.
void findNamedHosts(const Bones& bones, std::span<Branch> branches) {
    std::map<std::string, int> byCopy;
    for (int joint = 0; joint < bones.count(); ++joint)
        if (const std::string& name = bones.skeleton.joints[joint].name;
            name.starts_with("DEF-") && deforms(bones, joint))
            byCopy["ORG" + name.substr(3)] = joint;
    for (Branch& branch : branches) {
        for (int above = bones.parent(branch.top); above != noJoint && !branch.named; above = bones.parent(above)) {
            const auto found = byCopy.find(bones.skeleton.joints[above].name);
            if (found != byCopy.end() && !bones.carries(branch.top, found->second))
                branch = {branch.top, found->second, INFINITY, true};
        }
    }
}

// Each joint's bone runs to its first child or, for the last of a chain, through the middle of its flesh.
std::vector<Capsule> boneLines(const Bones& bones, const Model& model) {
    std::vector<vec4> sums(bones.count(), vec4(0));
    const Flesh flesh(model, boundPose(bones.skeleton));
    for (const auto& sample : flesh.samples())
        sums[sample.first] += vec4(sample.second, 1);
    std::vector<Capsule> lines;
    for (int joint = 0; joint < bones.count(); ++joint) {
        const Bone& bone = bones[joint];
        const vec3 middle = sums[joint].w > 0 ? vec3(sums[joint]) / sums[joint].w : bone.position;
        lines.push_back({bone.position,
                         bone.children.empty() ? 2.0F * middle - bone.position : bones[bone.children[0]].position, 0});
    }
    return lines;
}

// Makes the joints of a branch that has been joined the hosts of those that are nearer to them than to any so far.
void offerHosts(const Bones& bones, std::span<const Capsule> lines, const Branch& joined, bool isTrunk,
                std::span<Branch> branches) {
    for (int joint = joined.top; joint < bones[joined.top].end; ++joint) {
        const std::string& side = bones[joint].name.side;
        for (Branch& branch : branches) {
            const Bone& top = bones[branch.top];
            if (branch.joined || !deforms(bones, joint) ||
                (branch.named ? branch.host != joint : !side.empty() && side != top.name.side))
                continue;
            if (const float gap = branch.named ? 0 : lines[joint].distance(top.position); gap < branch.gap) {
                // The small bones of a face touch one another, but each is carried by the head.
                const bool besideIt = !isTrunk && !branch.named && !isLimb(bones, joined) && !isLimb(bones, branch);
                branch.host = besideIt ? joined.host : joint;
                branch.gap = gap;
                branch.trunkDepth = isTrunk ? bones[joint].depth - bones[joined.top].depth : joined.trunkDepth;
            }
        }
    }
}

} // namespace

// The tree grows from the trunk, by the nearest branch each time, as in Prim's algorithm.
std::vector<int> parentsJoiningBranches(const Bones& bones, const Model& model) {
    std::vector<Branch> branches = branchesOf(bones);
    if (branches.size() < 2 || branches.size() * bones.skeleton.joints.size() > maxGraftTrials)
        return {};
    findNamedHosts(bones, branches);
    const std::vector<Capsule> lines = boneLines(bones, model);
    Branch* const trunk = &*std::ranges::max_element(branches, {}, [&](const Branch& branch) {
        const Bone& top = bones[branch.top];
        return std::pair{top.name.side.empty() && !branch.named, top.reach * top.subtreeWeight};
    });

    std::vector<int> parents = presentParents(bones);
    bool comesApart = false;
    for (Branch* next = trunk; !next->joined && (next == trunk || next->gap < maxGraftGap * bones.size());) {
        next->joined = true;
        if (next != trunk)
            parents[next->top] = next->host;
        comesApart = comesApart || (next->trunkDepth >= minBendingDepth && isLimb(bones, *next));
        offerHosts(bones, lines, *next, next == trunk, branches);
        next = &*std::ranges::min_element(branches, {}, [](const Branch& branch) {
            return std::pair{branch.joined, branch.gap};
        });
    }
    return comesApart ? parents : std::vector<int>();
}

std::vector<int> parentsFromTail(const Bones& bones, int head) {
    const int top = deforms(bones, bones.parent(head)) ? bones.parent(head) : head; // It may start at the neck.
    const std::vector<int>& children = bones[top].children;
    if (deforms(bones, bones.parent(top)) || children.empty() || children[0] == head)
        return {};
    std::vector<int> spine = bones.mainPath(top, bones.skeleton.joints.size());
    while (!spine.empty() && !deforms(bones, spine.back()))
        spine.pop_back();
    if (spine.size() < minSpineJoints || bones[top].reach < minSpineReach * bones.size() ||
        (children.size() > 1 && bones[children[1]].reach > maxSideBranch * bones[top].reach) ||
        !footingOf(bones, branchPairs(bones)).legs.empty())
        return {};
    std::vector<int> parents = presentParents(bones);
    for (size_t index = 0; index < spine.size(); ++index)
        parents[spine[index]] = index + 1 < spine.size() ? spine[index + 1] : bones.parent(top);
    return parents;
}

std::vector<int> parentsFreeingNeck(const Bones& bones, int neckBase) {
    if (!deforms(bones, bones.parent(neckBase)))
        return {};
    std::vector<int> parents;
    for (const BranchPair& pair : footingOf(bones, branchPairs(bones)).legs) {
        if (pair.fork != neckBase)
            continue;
        if (parents.empty())
            parents = presentParents(bones);
        parents[pair.tops[0]] = parents[pair.tops[1]] = bones.parent(neckBase);
    }
    return parents;
}

} // namespace sinew
