#include "motion/core/workers.h"

#include <utility>

namespace sinew {

Workers::Workers(unsigned threads) {
    for (unsigned left = threads == 0 ? std::thread::hardware_concurrency() : threads; left > 1; --left) {
        helpers.emplace_back([this] {
            for (int seen = 0;; ++seen) {
                round.wait(seen);
                if (callJob == nullptr)
                    return;
                work();
                --busy;
                busy.notify_one();
            }
        });
    }
}

Workers::~Workers() {
    callJob = nullptr;
    ++round;
    round.notify_all();
    for (std::thread& helper : helpers)
        helper.join();
}

void Workers::work() {
    try {
        for (size_t index = next++; index < jobCount && !failed; index = next++)
            callJob(currentJob, index);
    } catch (...) {
        if (!failed.exchange(true))
            failure = std::current_exception();
    }
}

void Workers::run(size_t count, const void* job, void (*call)(const void*, size_t)) {
    jobCount = count;
    currentJob = job;
    callJob = call;
    next = 0;
    busy = static_cast<int>(helpers.size());
    ++round;
    round.notify_all();
    work();
    for (int left = busy; left != 0; left = busy)
        busy.wait(left);
    if (failed.exchange(false))
        std::rethrow_exception(std::exchange(failure, nullptr));
}

} // namespace sinew
