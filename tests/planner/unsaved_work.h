// Helpers that leave unsaved work in the window, and wait until it would survive a crash.
#pragma once

#include "tests/support/await.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

namespace acies::scenes {

inline float bowRange(User &user) { return entry(user.configDocument.config()->weapons, "bow").rangeMetres; }

inline void setBowRange(User &user, const Text &metres)
{
    Diagnostics diagnostics;
    user.configDocument.setValue(keyPathOf("weapons.bow.range_m"), metres, diagnostics);
}

/// Adds a line to the left flank, pins the note "keep me" to a battle, and sets the bow's range to 110 m.
inline void leaveUnsavedWork(User &user)
{
    user.pressAndWait(Qt::Key_1, Qt::ControlModifier);
    user.click("add_left");
    user.pressAndWait(Qt::Key_F5);
    user.type("nkeep me");
    user.press(Qt::Key_Return);
    setBowRange(user, "110");
}

/// Waits until a file in the user's folder holds `part`, and then ends the process with status 9 and no clean-up.
[[noreturn]] inline void crashOnceKept(const Path &home, const Text &part)
{
    const auto holdsPart = [&](const auto &file) { return has(file.second, part); };
    await([&] { return std::ranges::any_of(filesIn(home), holdsPart); }, "the copy of the unsaved work");
    std::_Exit(9);
}

} // namespace acies::scenes
