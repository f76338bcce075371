#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Each command's options, and the function that runs it. They return the exit status, and throw InputError.
namespace sinew {

struct SourceOptions {
    std::string source = "jetty";
    std::vector<std::string> settings; // KEY=VALUE.
};

// An empty name is no file.
struct OutputOptions {
    std::string take;
    std::string trace;
};

struct WindowOptions : SourceOptions {
    std::string take;
};

struct ParamsOptions : SourceOptions {
    bool json = false;
};
int runParams(const ParamsOptions& options);

struct SimulateOptions : SourceOptions {
    double seconds = 0;
    std::string input;
    double framesPerSecond = 60;
    OutputOptions outputs;
};
int runSimulate(const SimulateOptions& options);

struct ReplayOptions : SourceOptions {
    bool verify = false;
    OutputOptions outputs;
};
int runReplay(const ReplayOptions& options);

struct RenderOptions : SourceOptions {
    std::string output;
    double time = 0;
    std::string size = "1280x720";
};
int runRender(const RenderOptions& options);

struct HuntOptions : SourceOptions {
    int strikes = 1000;
    std::uint64_t seed = 1;
    bool json = false;
};
int runHunt(const HuntOptions& options);

struct ReachOptions {
    std::string targets;
    std::string chain;
    std::string model;
    std::string from;
    std::string to;
    std::string solver = "smooth";
    float limit = 180; // Degrees.
    float maxStretch = 0.15F;
    bool json = false;
};
int runReach(const ReachOptions& options);

struct InspectOptions {
    std::string model;
    bool json = false;
    std::optional<int> clip;
    double time = 0;
};
int runInspect(const InspectOptions& options);

struct TemplateOptions {
    std::string kind;
    std::string folder;
};
int runTemplate(const TemplateOptions& options);

} // namespace sinew
