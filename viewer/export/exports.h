// Exports a replay as an image, video, CSV table or report. Each file is written in the background, and appears
// complete or not at all.
#pragma once

#include "viewer/director/showing.h"
#include "viewer/export/image_renderer.h"
#include "viewer/widgets/task.h"

namespace acies::viewer {

enum class ExportKind : std::uint8_t { Png, Svg, Video, FilmPage, EventsCsv, FramesCsv, Report };

struct ExportRequest {
    ExportKind kind = ExportKind::Png;
    Path replay;
    Path destination;
    ImageSettings settings; ///< The camera, overlays and theme, as in the window.
    double seconds = 0;
    ShowingStyle style; ///< For a video, or a page that plays.
    Side nearSide = 0; ///< The side that stands at the bottom.
};

/// Returns the path of ffmpeg, or an empty string if it is not installed.
QString ffmpegPath();

/// Writes the requested file. It opens its own copy of the replay, so playback in the window can continue.
Diagnostics runExport(const ExportRequest &request, Task::Control &control);

/// Returns an HTML page that plays the showing, or nothing if the job is cancelled or the replay is damaged.
std::optional<QString> filmPageOf(LoadedReplay &loadedReplay, const ExportRequest &request, Task::Control &control,
                                  Diagnostics &diagnostics);

/// Writes the showing as an MP4 file, with H.264 pictures of 1280 by 720 pixels and AAC sound.
void writeVideo(LoadedReplay &loadedReplay, const ExportRequest &request, Task::Control &control,
                Diagnostics &diagnostics);
/// Returns a self-contained HTML report, or nothing if the job is cancelled or the replay is damaged.
std::optional<QString> reportOf(LoadedReplay &loadedReplay, Task::Control &control, Diagnostics &diagnostics);

/// Returns the battle's name and the time, such as "Cannae • 12:40".
QString captionAt(const LoadedReplay &loadedReplay, double seconds);

} // namespace acies::viewer
