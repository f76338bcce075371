#pragma once

#include <functional>
#include <vector>

// Each prints a table of figures beside a peer's from the same run, and asserts nothing.
namespace sinew {

void benchNeck();
void benchBody();
void benchImport();
void benchTakes();
void benchCrowd();
void benchContact();
void benchFrame();

// The best of several rounds for each job. The jobs take turns, so a busy spell harms them alike.
std::vector<double> bestSeconds(const std::vector<std::function<void()>>& jobs, int rounds);

// How far a child process's resident memory peaks above where it began, while it does the job.
double peakMegabytes(const std::function<void()>& job);

} // namespace sinew
