// The forms for the parts of a playtest. Each writes straight into its part, and calls `renamed` if the name changes.
#pragma once

#include "playtest/session/playtest.h"
#include "sim/io/storage.h"

#include <QWidget>

namespace acies::playtest {

QString stepKindText(StepKind kind);

QWidget *playtestForm(Playtest &playtest, const std::function<void()> &renamed);
/// `mods` are offered for the group.
QWidget *groupForm(Playtest &playtest, int index, const std::vector<Path> &mods, const std::function<void()> &renamed);
QWidget *stepForm(PlaytestStep &step, const std::function<void()> &renamed);

} // namespace acies::playtest
