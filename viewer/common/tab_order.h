// The order in which the Tab key visits a window's controls.
#pragma once

class QWidget;

namespace acies {

/// Makes it the order of their layouts. Qt's own is the order in which they were made, which goes wrong wherever cards
/// come and go.
void tabAsLaidOut(QWidget &window);

} // namespace acies
