#pragma once

#include <filesystem>
#include <string>

namespace sinew {

std::filesystem::path programFile();
std::filesystem::path homeFolder();

enum class UserFiles { Config, Data, State };

// Where the system has programs keep a user's files of one kind. It may not exist yet.
std::filesystem::path userFolder(UserFiles kind);

int processId();

// The name of the program that a process runs; empty if there is no such process.
std::string programOf(int process);

// Past so much processor time it is killed, and past so many more bytes it cannot allocate. It leaves no core dump.
void limitThisProcess(size_t seconds, size_t moreBytes);

// For a short-lived process whose time goes into page faults: freed memory is kept for reuse, and the first `bytes` of
// it come in large pages.
void reserveHeap(size_t bytes);

bool errorsGoToTerminal();

} // namespace sinew
