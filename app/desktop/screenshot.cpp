#include "app/desktop/screenshot.h"

#include "planner/watch/watch_page.h"
#include "sim/io/output.h"
#include "viewer/export/exports.h"
#include "viewer/text/problems.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

#include <iostream>

namespace acies::app {

using namespace viewer;

namespace {

/// Grabs the window repeatedly until nothing is left to load or draw, since drawing is what requests the map's tiles.
QImage grabWhenIdle(MainWindow &window)
{
    const QDeadlineTimer oddsDeadline(3000);
    const auto isBusy = [&] {
        const QList<Task *> tasks = window.findChildren<Task *>();
        const QList<FieldView *> fields = window.findChildren<FieldView *>();
        // The live odds of a huge battle could take an hour, so they are awaited only until the deadline.
        const auto isAwaited = [&](const Task *task) {
            // The search for causes runs behind every showing, and is awaited only where its cards are in view.
            if (const auto *panel = qobject_cast<const WhyPanel *>(task->parent());
                panel != nullptr && !panel->isVisible())
                return false;
            return task->isRunning() && (task->objectName() != "refining" || !oddsDeadline.hasExpired());
        };
        return std::any_of(tasks.begin(), tasks.end(), isAwaited)
            || std::any_of(fields.begin(), fields.end(), std::mem_fn(&FieldView::isBusy));
    };
    for (;;) {
        QCoreApplication::processEvents();
        QImage image = window.grab().toImage();
        if (!isBusy())
            return image;
        while (isBusy()) {
            QThread::msleep(5);
            QCoreApplication::processEvents();
        }
    }
}

int printFailure(const QString &text, int status)
{
    std::cerr << text.toStdString() << '\n';
    return status;
}

int writeFilm(WatchView &watch, const ScreenshotRequest &request)
{
    const ExportRequest film{request.destination.extension() == ".html" ? ExportKind::FilmPage : ExportKind::Video,
                             watch.loadedReplay()->replay().path(),
                             request.destination,
                             {{}, {}, &theme()},
                             0,
                             {request.isQuick},
                             watch.loadedReplay()->nearSide()};
    watch.hide();
    Task task;
    Task::Control control(task, {});
    const Diagnostics diagnostics = runExport(film, control);
    return diagnostics.hasErrors() ? printFailure(diagnosticText(diagnostics.sorted().front()), 1) : 0;
}

} // namespace

int takeScreenshot(MainWindow &window, const ScreenshotRequest &request)
{
    constexpr int badInput = 2;
    Diagnostics diagnostics;
    if (!request.film && !mayReplace(request.destination, "\x89PNG", diagnostics))
        return printFailure(diagnosticText(diagnostics.sorted().front()), badInput);
    planner::Workspace &workspace = window.workspace();
    grabWhenIdle(window);
    if ((request.seconds || request.showingSeconds || request.film || request.view == "watch")
        && !workspace.replays.file().loadedReplay() && window.message().isEmpty()) {
        workspace.fight();
        grabWhenIdle(window);
    }
    if (const LoadedReplayPtr &loadedReplay = workspace.replays.file().loadedReplay()) {
        WatchView &watch = workspace.page<planner::WatchPage>().view();
        if (request.seconds > loadedReplay->duration())
            return printFailure(Words::tr("acies: error: the battle ends at %1 s").arg(loadedReplay->duration()),
                                badInput);
        if (request.selected >= std::ssize(loadedReplay->orderOfBattle().blocks))
            return printFailure(Words::tr("acies: error: the battle's last block is number %1")
                                    .arg(loadedReplay->orderOfBattle().blocks.size() - 1),
                                badInput);
        if (request.film)
            return writeFilm(watch, request);
        if (request.showingSeconds) {
            watch.setReplay(loadedReplay, true);
            watch.clock().pause();
            watch.director().seek(*request.showingSeconds);
        } else {
            if (watch.hidesResult())
                watch.setReplay(loadedReplay);
            watch.clock().seek(request.seconds.value_or(0));
            watch.showPanel(request.panel);
        }
        BattleView &view = watch.view();
        view.select(request.selected);
        if (request.metresAcross && view.shownFrame())
            view.setCamera({request.selected == noBlock ? view.camera().center
                                                        : toScene(view.snapshot().blocks[request.selected].position),
                            view.viewport()->width() / *request.metresAcross});
    }
    if (request.view)
        workspace.show(*request.view);
    if (!window.message().isEmpty())
        return printFailure(window.message(), badInput);
    if (!saveBytes(request.destination, encoded(grabWhenIdle(window), "PNG").toStdString(), diagnostics))
        return printFailure(diagnosticText(diagnostics.sorted().front()), 1);
    return 0;
}

} // namespace acies::app
