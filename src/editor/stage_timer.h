#pragma once

#include "editor/panels/cost_panel.h"

#include <chrono>
#include <utility>

namespace sinew {

// Times the stages of this thread's work for as long as it exists.
class StageTimer : public StageListener {
public:
    StageTimer() { stageListener = this; }
    ~StageTimer() override { stageListener = nullptr; }
    StageTimer(const StageTimer&) = delete;
    StageTimer& operator=(const StageTimer&) = delete;

    void enter(Stage stage) override {
        const auto now = std::chrono::steady_clock::now();
        running.seconds[static_cast<size_t>(std::exchange(current, stage))] +=
            std::chrono::duration<double>(now - std::exchange(since, now)).count();
        running.ticks += stage == keepingStage && inTick ? 1 : 0;
        inTick = stage < keepingStage;
        running.frames += stage == waitingStage ? 1 : 0;
        if (stage == waitingStage && now - began > std::chrono::milliseconds(500)) {
            shown = std::exchange(running, {});
            began = now;
        }
    }

    StageCosts shown; // The last half second.

private:
    StageCosts running;
    Stage current = waitingStage;
    bool inTick = false;
    std::chrono::steady_clock::time_point since = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point began = since;
};

} // namespace sinew
