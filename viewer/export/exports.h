// A recording as files for other programs. Each is written in the background, and appears whole or not at all.
#pragma once

#include "viewer/common/task.h"
#include "viewer/export/still.h"
#include "viewer/watch/recording.h"

namespace acies {

enum class ExportKind : std::uint8_t { Png, Svg, Video, EventsCsv, FramesCsv, Report };

struct ExportRequest {
    ExportKind kind = ExportKind::Png;
    Path replay;
    Path destination;
    Framing framing; ///< As the window shows the field.
    double seconds = 0;
    int speed = 30; ///< Of a video.
};

/// Empty if ffmpeg is not installed.
QString ffmpegPath();

/// It opens the replay for itself, so the window can go on playing.
Diagnostics runExport(const ExportRequest &request, Task::Control &control);

/// The whole battle, in the request's framing and at its speed.
void writeVideo(Recording &recording, const ExportRequest &request, Task::Control &control, Diagnostics &diagnostics);
/// One HTML page that needs no other file. Nothing if it is cancelled, or the replay is damaged.
std::optional<QString> reportOf(Recording &recording, Task::Control &control, Diagnostics &diagnostics);

/// "Cannae • 12:40"
QString captionAt(const Recording &recording, double seconds);

} // namespace acies
