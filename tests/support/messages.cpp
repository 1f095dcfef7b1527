// The one part of the scenes that needs Qt. The core's Qt-free test has a plainer one.
#include "tests/support/scenes.h"
#include "viewer/text/problems.h"

namespace acies::scenes {

Text messages(const Diagnostics &diagnostics)
{
    Text all;
    for (const Diagnostic &diagnostic : diagnostics.sorted())
        all += viewer::diagnosticText(diagnostic).toStdString() + '\n';
    return all;
}

} // namespace acies::scenes
