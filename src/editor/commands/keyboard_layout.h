#pragma once

#include <array>
#include <functional>

namespace sinew {

// Says which letter is on each key. GLFW's key codes name positions, after the US layout, and its codes for printable
// keys are their ASCII capitals.
class KeyboardLayout {
public:
    KeyboardLayout(); // The US layout.

    // `nameAt` gives the UTF-8 text that a position types, or null, as glfwGetKeyName does.
    explicit KeyboardLayout(const std::function<const char*(int position)>& nameAt);

    // The code of the letter or sign on the key, or 0 if it is not ASCII. There are three exceptions:
    // - A letter that the layout lacks stays at its US position, where Russian and Greek keyboards also print it.
    // - The digit row is always its digits, which a French keyboard types only with Shift.
    // - A key that types nothing, such as F1, is its own code.
    [[nodiscard]] int symbolAt(int position) const;

private:
    std::array<char, '`' + 1> symbols{}; // By position; the grave accent is GLFW's last ASCII key.
};

} // namespace sinew
