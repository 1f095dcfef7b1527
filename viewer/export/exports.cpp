#include "viewer/export/exports.h"

#include "sim/io/output.h"
#include "viewer/explain/replay_csv.h"
#include "viewer/text/csv.h"

#include <fstream>

namespace acies::viewer {
namespace {

void writeFrames(LoadedReplay &loadedReplay, const Path &destination, Task::Control &control, Diagnostics &diagnostics)
{
    PendingFile pending(destination);
    if (!pending.write(std::string(byteOrderMark) + framesCsvHeading(), diagnostics))
        return;
    std::ofstream file(pending.path(), std::ios::binary | std::ios::app);
    Replay &replay = loadedReplay.replay();
    for (Tick tick = 0; tick <= replay.lastTick() && file; ++tick) {
        const std::optional<Frame> frame = replay.frame(tick, diagnostics);
        if (!frame || control.isCancelled())
            return;
        file << frameCsv(replay.orderOfBattle(), *frame);
        if (control.isDue())
            control.report(Words::tr("Writing the table…"), 1.0 * tick / replay.lastTick());
    }
    file.close();
    if (file)
        pending.commit(diagnostics);
    else
        diagnostics.error({destination.string()}, Problem::CannotWrite, {std::generic_category().message(errno)});
}

} // namespace

QString captionAt(const LoadedReplay &loadedReplay, double seconds)
{
    const QString name = translatedText(loadedReplay.orderOfBattle().battle.name).simplified();
    return (name.isEmpty() ? name : name + " • ")
        + clockText(std::min(loadedReplay.duration(), static_cast<Seconds>(seconds)));
}

Diagnostics runExport(const ExportRequest &request, Task::Control &control)
{
    Diagnostics diagnostics;
    const LoadedReplayPtr loadedReplay = LoadedReplay::open(request.replay, diagnostics);
    if (!loadedReplay)
        return diagnostics;
    loadedReplay->setNearSide(request.nearSide);
    const auto save = [&](const std::string &bytes) {
        return !control.isCancelled() && saveBytes(request.destination, bytes, diagnostics);
    };
    switch (request.kind) {
    case ExportKind::Png:
    case ExportKind::Svg:
        if (const std::optional<FieldSnapshot> snapshot =
                loadedReplay->snapshotAt(request.seconds, true, diagnostics)) {
            const QString caption = captionAt(*loadedReplay, request.seconds);
            ImageSettings sharp = request.settings;
            sharp.viewTransform.pixelRatio = 2;
            save((request.kind == ExportKind::Svg
                      ? svgOf(*snapshot, request.settings, caption)
                      : encoded(ImageRenderer(*snapshot->visuals, sharp).image(*snapshot, caption), "PNG"))
                     .toStdString());
        }
        break;
    case ExportKind::Video: writeVideo(*loadedReplay, request, control, diagnostics); break;
    case ExportKind::FilmPage:
        if (const std::optional<QString> page = filmPageOf(*loadedReplay, request, control, diagnostics))
            save(page->toStdString());
        break;
    case ExportKind::EventsCsv: save(std::string(byteOrderMark) + eventsCsv(loadedReplay->summary())); break;
    case ExportKind::FramesCsv: writeFrames(*loadedReplay, request.destination, control, diagnostics); break;
    case ExportKind::Report:
        if (const std::optional<QString> page = reportOf(*loadedReplay, control, diagnostics))
            save(page->toStdString());
        break;
    }
    return diagnostics;
}

} // namespace acies::viewer
