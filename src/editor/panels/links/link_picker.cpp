#include "editor/panels/links/link_picker.h"

#include "editor/panels/rig/joint_picker.h"
#include "editor/panels/spoken_names.h"

namespace sinew {
namespace {

constexpr ImU32 followerColour = IM_COL32(120, 235, 170, 255);
constexpr ImU32 leaderJointColour = IM_COL32(235, 240, 245, 255);
constexpr ImU32 leaderPropColour = IM_COL32(255, 190, 70, 255);

// In lines of text.
constexpr float followerReach = 1.2F; // How near the pointer must be to a dot.
constexpr float leaderReach = 0.4F;
constexpr float leaderSpacing = 0.8F; // A dot this near to an earlier one is left out, as a distant hand's fingers are.
constexpr size_t maxLeaderDots = 1000;

std::string spokenLeader(const Scene& scene, const Leader& leader) {
    const std::string name = leader.prop >= 0 ? scene.props[leader.prop].name
                                              : scene.actors[leader.actor].name + "'s " +
                                                    jointLabel(scene.actors[leader.actor].skeleton, leader.joint);
    return leader.normal ? "this point on " + name : name;
}

} // namespace

std::optional<Follower> pointAtFollower(const PosedFrame& posed, const Projection& projection,
                                        std::optional<vec2> pointer) {
    std::optional<Follower> found;
    vec2 foundAt(0);
    float nearest = em(followerReach);
    for (const Follower follower : followersIn(posed.scene)) {
        const auto pixel = projection.pixel(posed.effector(follower.actor, follower.effector));
        if (!pixel)
            continue;
        drawDot(*pixel, followerColour, em(0.3F));
        if (pointer && glm::distance(*pixel, *pointer) < nearest) {
            nearest = glm::distance(*pixel, *pointer);
            found = follower;
            foundAt = *pixel;
        }
    }
    if (found)
        drawNamedRing(foundAt, accentColour, spokenFollower(posed.scene, *found));
    return found;
}

std::optional<Leader> pointAtLeader(const SandboxScene& scene, const PosedFrame& posed, Follower follower,
                                    const Projection& projection, std::optional<vec2> pointer) {
    std::optional<Leader> found;
    std::vector<vec2> dots;
    for (const Leader& leader : leaderOrigins(posed, follower)) {
        const auto pixel = projection.pixel(leader.point);
        if (!pixel || dots.size() == maxLeaderDots ||
            std::ranges::any_of(dots, [&](vec2 dot) { return glm::distance(dot, *pixel) < em(leaderSpacing); }))
            continue;
        dots.push_back(*pixel);
        const bool isProp = leader.prop >= 0;
        drawDot(*pixel, isProp ? leaderPropColour : leaderJointColour, em(isProp ? 0.25F : 0.15F));
        if (pointer && glm::distance(*pixel, *pointer) < em(leaderReach))
            found = leader;
    }
    if (pointer && !found)
        found = leaderOnRay(scene, posed, follower, projection.rayAt(*pointer));

    const std::optional<vec2> from = projection.pixel(posed.effector(follower.actor, follower.effector));
    const std::optional<vec2> to = found ? projection.pixel(found->point) : pointer;
    if (from && to)
        ImGui::GetBackgroundDrawList()->AddLine(toGui(*from), toGui(*to), linkColour, em(0.14F));
    if (from)
        drawDot(*from, linkColour, em(0.35F));
    if (found && to)
        drawNamedRing(*to, accentColour, spokenLeader(scene, *found));
    return found;
}

std::string spokenFollower(const Scene& scene, Follower follower) {
    const Actor& actor = scene.actors[follower.actor];
    return actor.name + "'s " + spokenName(actor.effectors[follower.effector].name);
}

} // namespace sinew
