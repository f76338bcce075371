#include "cli/command_line.h"
#include "editor/app.h"

int main(int argc, char** argv) {
    return sinew::runCommandLine(argc, argv, sinew::runWindow);
}
