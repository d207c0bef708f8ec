#include "app/cli/CommandLine.h"
#include "app/window/Launch.h"

int main(int argc, char** argv) {
    return voxplan::runCommandLine(argc, argv, voxplan::launchWindow);
}
