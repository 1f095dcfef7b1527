// The entry point of acies-cli. It runs one command, and turns an uncaught exception into a message and exit status 1.
#include "app/cli/command_list.h"
#include "sim/io/system.h"

#include <iostream>

int main(int argc, char **argv)
{
    try {
        acies::handleSignals();
        acies::keepStandardStreamsExact();
        std::ios::sync_with_stdio(false);
        acies::viewer::CommandLine line(ACIES_VERSION);
        acies::app::addCommands(line);
        const int status = line.run(argc, argv);
        if (!std::cout.flush())
            throw std::runtime_error("cannot write the results");
        return status;
    } catch (const std::exception &error) {
        std::cerr << "acies-cli: error: " << error.what() << '\n';
        return acies::viewer::Failed;
    }
}
