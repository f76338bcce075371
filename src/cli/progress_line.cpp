#include "cli/progress_line.h"

#include "motion/core/input_error.h"
#include "platform/system.h"

#include <fmt/format.h>

#include <condition_variable>
#include <csignal>
#include <thread>

namespace sinew {
namespace {

Progress consoleProgress;

void showUntilStopped(const std::stop_token& stop, std::string_view label) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    while (!never.wait_for(lock, stop, std::chrono::milliseconds(200), [&] { return stop.stop_requested(); }))
        fmt::print(stderr, "\r{} {:.0f}% ", label, 100 * consoleProgress.share());
    fmt::print(stderr, "\r\033[K");
}

} // namespace

void runWithProgress(std::string_view label, const std::function<void(Progress&)>& work) {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { consoleProgress.cancel(); });
    const std::jthread display = errorsGoToTerminal() ? std::jthread(showUntilStopped, label) : std::jthread();
    try {
        work(consoleProgress);
    } catch (const InputError&) {
        consoleProgress.report(1, 1); // Ctrl+C reaches ffmpeg too, whose failure is then no news.
        throw;
    }
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, SIG_DFL);
}

} // namespace sinew
