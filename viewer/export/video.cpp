#include "sim/io/output.h"
#include "viewer/export/exports.h"
#include "viewer/sound/soundtrack.h"
#include "viewer/text/words.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace acies::viewer {
namespace {

constexpr int framesPerSecond = 30;
constexpr int pollMs = 50;

constexpr QRectF videoScreen(0, 0, 1280, 720);

/// Returns the showing's sound, or nothing if the job is cancelled or the replay is damaged.
std::optional<QByteArray> soundOf(LoadedReplay &loadedReplay, const Showing &showing, Task::Control &control,
                                  Diagnostics &diagnostics)
{
    constexpr int stepsPerSecond = 10;
    Soundtrack soundtrack(loadedReplay.story());
    QByteArray sound;
    for (int step = 0; step < filmLengthOf(showing) * stepsPerSecond; ++step) {
        const double time = 1.0 * step / stepsPerSecond;
        const Shot shot = showing.at(time);
        const std::optional<FieldSnapshot> snapshot = loadedReplay.snapshotAt(shot.battleSeconds, false, diagnostics);
        if (!snapshot || !control.reportAndContinue(Words::tr("Making the sound…"), time / filmLengthOf(showing)))
            return std::nullopt;
        sound += soundtrack.next(*snapshot, framingOf(shot, videoScreen).scene(), samplesPerSecond / stepsPerSecond);
    }
    return sound;
}

QStringList ffmpegArguments(const QString &soundFile, const Path &destination)
{
    // "file:" keeps a name that starts with a dash or has a colon from being read as an option or a protocol.
    return QString("-v error -y -f rawvideo -pixel_format bgr0 -video_size %1x%2 -framerate %3 -i pipe:0 "
                   "-f s16le -ar %4 -ac 1 -i")
               .arg(videoScreen.width())
               .arg(videoScreen.height())
               .arg(framesPerSecond)
               .arg(samplesPerSecond)
               .split(' ')
        << "file:" + soundFile
        << QString("-c:v libx264 -preset veryfast -crf 27 -maxrate 1100k -bufsize 3M -pix_fmt yuv420p -c:a aac -ar "
                   "44100 -movflags +faststart -f mp4")
               .split(' ')
        << "file:" + toQt(destination.string());
}

} // namespace

QString ffmpegPath() { return QStandardPaths::findExecutable("ffmpeg"); }

void writeVideo(LoadedReplay &loadedReplay, const ExportRequest &request, Task::Control &control,
                Diagnostics &diagnostics)
{
    PendingFile pending(request.destination);
    if (!pending.write({}, diagnostics))
        return;
    const Showing showing(loadedReplay, request.style);
    const std::optional<QByteArray> sound = soundOf(loadedReplay, showing, control, diagnostics);
    if (!sound)
        return;
    QTemporaryFile soundFile;
    if (!soundFile.open() || soundFile.write(*sound) != sound->size() || !soundFile.flush()) {
        diagnostics.error({soundFile.fileTemplate().toStdString()}, Problem::CannotWrite,
                          {soundFile.errorString().toStdString()});
        return;
    }
    QProcess ffmpeg;
    ffmpeg.setStandardOutputFile(QProcess::nullDevice());
    ffmpeg.start(ffmpegPath(), ffmpegArguments(soundFile.fileName(), pending.path()));
    const auto isRunning = [&] {
        return ffmpeg.state() == QProcess::Running && !control.isCancelled() && !diagnostics.hasErrors();
    };
    const bool started = ffmpeg.waitForStarted();

    const Overlays &overlays = request.settings.overlays;
    ImageRenderer renderer(*loadedReplay.visuals(), {{}, overlays, request.settings.colours});
    const int frames = static_cast<int>(filmLengthOf(showing) * framesPerSecond);
    int sent = 0;
    for (; sent <= frames && isRunning(); ++sent) {
        const double time = 1.0 * sent / framesPerSecond;
        const Shot shot = showing.at(time);
        if (std::optional<FieldSnapshot> snapshot =
                loadedReplay.snapshotAt(shot.battleSeconds, overlays.trails, diagnostics)) {
            snapshot->caption = time < showing.length() ? shot.caption : resultCaptionOf(loadedReplay);
            renderer.setView(framingOf(shot, videoScreen));
            const QImage image = renderer.image(*snapshot, captionAt(loadedReplay, shot.battleSeconds));
            ffmpeg.write(reinterpret_cast<const char *>(image.constBits()), image.sizeInBytes());
        }
        while (ffmpeg.bytesToWrite() > 0 && isRunning())
            ffmpeg.waitForBytesWritten(pollMs);
        if (control.isDue())
            control.report(Words::tr("Making the video…"), 1.0 * sent / frames);
    }
    ffmpeg.closeWriteChannel();
    while (isRunning())
        ffmpeg.waitForFinished(pollMs);
    ffmpeg.kill();
    ffmpeg.waitForFinished();
    if (control.isCancelled() || diagnostics.hasErrors())
        return;
    if (started && sent > frames && ffmpeg.exitStatus() == QProcess::NormalExit && ffmpeg.exitCode() == 0) {
        pending.commit(diagnostics);
        return;
    }
    const QString errorOutput = QString::fromUtf8(ffmpeg.readAllStandardError()).simplified();
    diagnostics.error({request.destination.string()}, Problem::CannotWrite,
                      {("ffmpeg: " + (errorOutput.isEmpty() ? ffmpeg.errorString() : errorOutput)).toStdString()});
}

} // namespace acies::viewer
