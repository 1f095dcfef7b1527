// Parses the command line and calls one command, without showing CLI11 to the caller.
#pragma once

#include <string>

namespace acies {

/// Gives the exit status.
int runCommandLine(const std::string &version, int argc, char **argv);

} // namespace acies
