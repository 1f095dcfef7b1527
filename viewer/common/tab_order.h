// The order in which the Tab key visits a window's controls.
#pragma once

class QWidget;

namespace acies {

/// Moves the keyboard to the next or the previous control in the order of their layouts. Qt's own order is that in
/// which they were made, which goes wrong wherever cards come and go. False if there are none.
bool tabAsLaidOut(QWidget &root, bool forwards);

} // namespace acies
