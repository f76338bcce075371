#include "app/app.h"
#include "cli/command_line.h"

int main(int argc, char** argv) {
    return sinew::runCommandLine(argc, argv, sinew::runWindow);
}
