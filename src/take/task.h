#pragma once

#include <atomic>
#include <future>

namespace sinew {

// Thrown through long work that has been asked to stop, so that it cleans up as it would after an error.
struct Cancelled {};

// How far a long piece of work has got. Any thread may use it.
class Progress {
public:
    // Throws Cancelled once `cancel` has been called.
    void report(double done, double total) {
        part = static_cast<float>(done / total);
        if (cancelled)
            throw Cancelled();
    }
    void cancel() { cancelled = true; }
    [[nodiscard]] float share() const { return part; }

private:
    std::atomic<float> part = 0;
    std::atomic<bool> cancelled = false;
};

// Work on a thread of its own. Destroying it cancels the work and waits for it to stop.
template <class Result>
class Task {
public:
    explicit Task(std::function<Result(Progress&)> work)
        : result(std::async(std::launch::async, std::move(work), std::ref(progress))) {}
    ~Task() { progress.cancel(); }
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;

    [[nodiscard]] bool isDone() const { return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }

    // Waits, and throws whatever the work threw.
    Result take() { return result.get(); }

    Progress progress;

private:
    std::future<Result> result;
};

} // namespace sinew
