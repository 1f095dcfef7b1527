// What is wrong with an input, and what would do, in words.
#pragma once

#include "sim/model/diagnostic.h"
#include "viewer/text/words.h"

namespace acies {

QString problemText(const Diagnostic &diagnostic);
/// The same with a capital and a full stop, to stand alone in the window.
QString problemSentence(const Diagnostic &diagnostic);
/// "FILE:LINE:COLUMN: error: …", which editors can jump to.
QString diagnosticText(const Diagnostic &diagnostic);

} // namespace acies
