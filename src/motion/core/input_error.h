#pragma once

#include <stdexcept>
#include <string>

namespace sinew {

// Bad input from a file, a flag or a caller's rig. The message names the cause and is fit to show as it is.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Runs `work`, and puts "context: " before the message of any InputError that it throws.
template <class Work>
decltype(auto) inContext(const std::string& context, Work&& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(context + ": " + error.what());
    }
}

} // namespace sinew
