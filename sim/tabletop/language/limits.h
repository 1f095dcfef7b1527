// The most that a rules file may hold or do, so that no file can hang the program or exhaust its memory.
// docs/limits.md lists them for users.
#pragma once

#include <cstdint>

namespace acies::board::limits {

// Reading
constexpr int rulesBytes = 256 * 1024;
constexpr int nameBytes = 64;
constexpr int textBytes = 2000;
constexpr int syntaxDepth = 300; ///< Of the grammar's rules: a bracket takes eight, and a block two.
constexpr int termHeight = 100;
constexpr int faults = 100;
constexpr int mapSide = 99;
constexpr int players = 8;
constexpr int parameters = 8;
constexpr int locals = 256; ///< Of one routine.
constexpr int values = 65'536; ///< Variables, and attributes times their owners.

// Running
constexpr int largestNumber = 1'000'000'000;
constexpr std::int64_t stepsInMove = 30'000'000;
constexpr std::int64_t stepsInSavedGame = 1'000'000'000;
constexpr int callDepth = 200; ///< Of procedures and actions.
constexpr int evaluationDepth = 1000; ///< The heights of the terms of all functions under way.
constexpr int setSize = 10'000;
constexpr int heldItems = 200'000; ///< In all sets, relations and waiting updates.
constexpr int subsetsOf = 14;
constexpr int choices = 20'000;
constexpr int dieFaces = 1000;
constexpr int rollsInMove = 10'000;
constexpr int outcomes = 50'000;
constexpr int moves = 10'000;
constexpr int events = 500'000;

} // namespace acies::board::limits
