// Renders the window or a battle's showing to a file, for scripts and for the manual.
#pragma once

#include "app/desktop/main_window.h"
#include "viewer/watch/watch_view.h"

namespace acies::app {

struct ScreenshotRequest {
    Path destination;
    std::optional<double> seconds; ///< With a time and no replay, the battle is fought first.
    BlockId selected = noBlock;
    std::optional<double> metresAcross;
    viewer::WatchView::Panel panel = viewer::WatchView::BlockTab;
    std::optional<QString> view; ///< Overrides the view that opening the files would show.
    std::optional<double> showingSeconds; ///< A time of the directed showing, in place of `seconds`.
    bool film = false; ///< The destination is to hold the showing, and not a picture of the window.
    bool isQuick = false;
};

/// Waits for the window to open its files, and saves the screenshot. Prints any errors and returns the exit status.
int takeScreenshot(MainWindow &window, const ScreenshotRequest &request);

} // namespace acies::app
