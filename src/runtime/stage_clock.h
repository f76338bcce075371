#pragma once

#include <array>
#include <string_view>

namespace sinew {

enum class Stage { Control, BasePose, Body, Neck, Springs, Surroundings, Keeping, Panels, DrawList, Drawing, Waiting };

constexpr auto namesOf(Stage) {
    return std::to_array<std::string_view>({"Control", "Base pose", "Trunk, limbs and looks", "Chains and strikes",
                                            "Spring bones", "Rest of the scene", "Recording and playback", "Panels",
                                            "Draw list", "Drawing", "Waiting"});
}

// Hears which stage a thread's work has come to. The simulation reads no clock itself.
class StageListener {
public:
    virtual ~StageListener() = default;
    virtual void enter(Stage stage) = 0;
};

inline thread_local StageListener* stageListener = nullptr;

inline void enterStage(Stage stage) {
    if (stageListener != nullptr)
        stageListener->enter(stage);
}

} // namespace sinew
