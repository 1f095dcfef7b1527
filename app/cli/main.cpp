// acies-cli: runs one command, and turns what escapes from it into an exit status.
#include "app/cli/arguments/run.h"
#include "app/cli/console.h"

#include <iostream>

int main(int argc, char **argv)
{
    try {
        acies::handleSignals();
        std::ios::sync_with_stdio(false);
        const int status = acies::runCommandLine(ACIES_VERSION, argc, argv);
        if (!std::cout.flush())
            throw std::runtime_error("cannot write the results");
        return status;
    } catch (const std::exception &fault) {
        std::cerr << "acies-cli: error: " << fault.what() << '\n';
        return acies::Failed;
    }
}
