// Turns diagnostics into messages that say what is wrong with an input and how to fix it.
#pragma once

#include "sim/base/diagnostic.h"
#include "viewer/text/words.h"

namespace acies::viewer {

QString problemText(const Diagnostic &diagnostic);
/// Returns `problemText` with a capital letter and a full stop, for display on its own in the window.
QString problemSentence(const Diagnostic &diagnostic);
/// Returns the first error as a sentence, or an empty string if there is none.
QString firstErrorSentence(const Diagnostics &diagnostics);
/// Returns "FILE:LINE:COLUMN: error: …", a format that lets editors jump to the location.
QString diagnosticText(const Diagnostic &diagnostic);

} // namespace acies::viewer
