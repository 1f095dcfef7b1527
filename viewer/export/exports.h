// Exports a replay as an image, video, CSV table or report. Each file is written in the background, and appears
// complete or not at all.
#pragma once

#include "viewer/export/image_renderer.h"
#include "viewer/watch/loaded_replay.h"
#include "viewer/widgets/task.h"

namespace acies::viewer {

enum class ExportKind : std::uint8_t { Png, Svg, Video, EventsCsv, FramesCsv, Report };

struct ExportRequest {
    ExportKind kind = ExportKind::Png;
    Path replay;
    Path destination;
    ImageSettings settings; ///< The camera, overlays and theme, as in the window.
    double seconds = 0;
    int speed = 30; ///< Playback speed of a video, as a multiple of real time.
    Side nearSide = 0; ///< The side that stands at the bottom.
};

/// Returns the path of ffmpeg, or an empty string if it is not installed.
QString ffmpegPath();

/// Writes the requested file. It opens its own copy of the replay, so playback in the window can continue.
Diagnostics runExport(const ExportRequest &request, Task::Control &control);

/// Writes a video of the whole battle, with the request's image settings and speed.
void writeVideo(LoadedReplay &loadedReplay, const ExportRequest &request, Task::Control &control,
                Diagnostics &diagnostics);
/// Returns a self-contained HTML report, or nothing if the job is cancelled or the replay is damaged.
std::optional<QString> reportOf(LoadedReplay &loadedReplay, Task::Control &control, Diagnostics &diagnostics);

/// Returns the battle's name and the time, such as "Cannae • 12:40".
QString captionAt(const LoadedReplay &loadedReplay, double seconds);

} // namespace acies::viewer
