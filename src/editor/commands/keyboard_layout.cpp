#include "editor/commands/keyboard_layout.h"

#include <algorithm>
#include <numeric>
#include <string_view>

namespace sinew {

KeyboardLayout::KeyboardLayout() {
    std::iota(symbols.begin(), symbols.end(), 0);
}

KeyboardLayout::KeyboardLayout(const std::function<const char*(int)>& nameAt) : KeyboardLayout() {
    for (const char position : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ',-./;=[\\]`")) {
        const char* name = nameAt(position);
        const char sign = name != nullptr && std::string_view(name).size() == 1 ? name[0] : '\0';
        symbols[position] = sign >= 'a' && sign <= 'z' ? static_cast<char>(sign - 'a' + 'A') : sign;
    }
    const auto typed = symbols;
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        const bool holdsAnotherLetter = typed[letter] >= 'A' && typed[letter] <= 'Z';
        if (!holdsAnotherLetter && std::ranges::count(typed, letter) == 0)
            symbols[letter] = letter;
    }
}

int KeyboardLayout::symbolAt(int position) const {
    return position >= 0 && position < std::ssize(symbols) ? symbols[position] : position;
}

} // namespace sinew
