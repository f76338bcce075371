#pragma once

#include "editor/commands/command_table.h"
#include "editor/commands/event.h"

#include <set>

// Shortcuts go by the letter on the key, and the swimming keys by position. Where one key is both, as Colemak's R is,
// it swims while there is something to swim, and gives its shortcut with Shift.
namespace sinew {

struct CommandRequest {
    CommandRequest(Command wanted, int which = 0) : command(wanted), index(which) {}

    Command command;
    int index; // Which of a run of keys was pressed, from 0.

    bool operator==(const CommandRequest&) const = default;
};

// The command that a key event asks for, if one applies. `typing` is whether a text field or a dialog has the keys.
std::optional<CommandRequest> commandFor(const Event& key, const Status& status, bool typing);

// What to press, as the user's keyboard has it: "Ctrl+S", "Right drag" or "Z Q S D". Empty for a command with no input.
std::string keysOf(Command command, const Status& status = {});
std::string textOf(const Shortcut& shortcut, const Status& status = {});

// The swimming keys that are down.
class SwimKeys {
public:
    // A press that is `taken`, by a command or a text field, is ignored.
    void update(const Event& key, bool taken);

    // Leftward turn, upward and forward, each from -1 to 1.
    [[nodiscard]] vec3 effort() const;

private:
    std::set<int> held;
};

} // namespace sinew
