#include "view/study_overlay.h"

#include "view/pen.h"

namespace sinew {

void addStudyOverlay(const ClassicStudy& study, size_t step, const Transform& root, Overlay& overlay) {
    const Pen pen{root, overlay.onTop};
    const std::vector<ClassicStep>& steps = study.steps();
    const auto colourOf = [&](size_t index) {
        return vec4(classicStepColours[static_cast<size_t>(steps[index].kind)], 1);
    };
    const std::vector<vec3> before = study.joints(step > 0 ? step - 1 : 0);
    const std::vector<vec3> after = study.joints(step);
    for (size_t joint = 1; joint < after.size(); ++joint) {
        for (const vec3 corner :
             {before[joint - 1], before[joint], after[joint], before[joint - 1], after[joint], after[joint - 1]})
            overlay.fills.push_back({root.point(corner), vec4(vec3(colourOf(step)), 0.45F)});
        pen.line(before[joint - 1], before[joint], vec4(1), 0.8F);
        pen.line(after[joint - 1], after[joint], colourOf(step), 1.6F);
    }
    for (size_t earlier = 1; earlier <= step; ++earlier)
        pen.line(steps[earlier - 1].tip, steps[earlier].tip, colourOf(earlier), 1.6F);
}

} // namespace sinew
