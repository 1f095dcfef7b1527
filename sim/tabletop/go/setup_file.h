// The YAML file of a Go*Team set-up. Each reader gives nothing after errors.
#pragma once

#include "sim/files/codec.h"
#include "sim/files/storage.h"
#include "sim/tabletop/go/setup.h"

namespace acies {

const Codec<GoSetup> &goSetupCodec();

/// True if it has a key that only a set-up has. It may still be faulty.
bool isGoSetup(const Node &root);
bool isGoSetupFile(const Path &path);

std::optional<GoSetup> loadGoSetup(const Path &path, Diagnostics &diagnostics);
std::optional<GoSetup> readGoSetup(const std::string &yaml, Diagnostics &diagnostics);
/// With the comments and layout of `original`, if that is the text which the set-up came from.
std::string goSetupText(const GoSetup &setup, const std::string &original = {});

} // namespace acies
