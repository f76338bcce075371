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

bool errorsGoToTerminal();

} // namespace sinew
