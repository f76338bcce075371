#include "editor/panels/widgets/command_button.h"

#include "editor/panels/widgets/widgets.h"

namespace sinew {

void commandButton(Command command, const Status& status, Requests& requests, const char* label, float width) {
    const CommandInfo& info = infoOf(command);
    const std::string keys = keysOf(command, status);
    const std::string help = info.help + (keys.empty() ? "" : " (" + keys + ")");
    ImGui::BeginDisabled(!applies(command, status));
    if (helpedButton(label != nullptr ? label : info.name, help.c_str(), width))
        requests.add(command);
    ImGui::EndDisabled();
}

} // namespace sinew
