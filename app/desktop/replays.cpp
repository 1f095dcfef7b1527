#include "app/desktop/replays.h"

#include "sim/replay/recorder.h"
#include "viewer/common/file_dialogs.h"

#include <QFileDialog>

namespace acies {
namespace {

using Loaded = std::pair<RecordingPtr, Diagnostics>;

QString endingOf(ExportKind kind)
{
    switch (kind) {
    case ExportKind::Png: return "png";
    case ExportKind::Svg: return "svg";
    case ExportKind::Video: return "mp4";
    case ExportKind::EventsCsv: return "events.csv";
    case ExportKind::FramesCsv: return "ticks.csv";
    case ExportKind::Report: break;
    }
    return "html";
}

} // namespace

Replays::Replays(Task &task, DocumentSaver &saver) : m_task(task), m_saver(saver)
{
    connect(&m_file, &ReplayFile::recovered, this, [this](const RecordingPtr &recording) { show(recording, {}); });
}

void Replays::showIn(WatchPage &page)
{
    m_page = &page;
    connect(&m_file, &ReplayFile::notesArrived, &page.notes(), &NotesPanel::fill);
    connect(&page.notes(), &NotesPanel::edited, this, [this] {
        m_saver.followFiles();
        Q_EMIT m_file.changed();
    });
    Diagnostics diagnostics;
    const auto toldAfresh = [&](const RecordingPtr &old) {
        const RecordingPtr fresh = old ? Recording::open(old->replay().path(), diagnostics) : nullptr;
        return fresh ? fresh : old;
    };
    m_file.renew(toldAfresh(m_file.recording()));
    m_previous = toldAfresh(m_previous);
    Q_EMIT troubled(diagnostics);
    if (m_file.recording()) {
        page.setRecording(m_file.recording());
        Q_EMIT watching();
    }
}

void Replays::fight(const ConfigPtr &config, const Battle &battle, const PerSide<Place> &places, Seed seed)
{
    Diagnostics diagnostics;
    const std::optional<Path> copy = m_file.freshCopyPath(diagnostics);
    if (!copy) {
        Q_EMIT troubled(diagnostics);
        return;
    }
    const auto work = [=, path = *copy](Task::Control &control) {
        Loaded loaded;
        const KeepFighting keepFighting = [&](Seconds time) {
            if (control.isDue())
                control.report(tr("Fighting… %1 into the battle").arg(clockText(time)));
            return !control.isCancelled();
        };
        if (const ScenarioPtr scenario = prepare(config, battle, places, loaded.second);
            scenario && recordBattle(scenario, seed, path, loaded.second, keepFighting))
            loaded.first = Recording::open(path, loaded.second);
        return loaded;
    };
    m_task.start(work, [this](const Loaded &loaded) {
        Q_EMIT troubled(loaded.second);
        if (loaded.first && watch(loaded.first))
            m_page->clock().play(1);
    });
}

bool Replays::watch(const RecordingPtr &recording, const std::optional<Path> &file)
{
    const bool may = m_saver.mayDrop(m_file);
    if (may)
        show(recording, file);
    else
        QFile::remove(toQt(recording->replay().path().string()));
    return may;
}

void Replays::show(const RecordingPtr &recording, const std::optional<Path> &file)
{
    if (m_previous)
        QFile::remove(toQt(m_previous->replay().path().string()));
    m_previous = m_file.recording();
    m_file.open(recording, file);
    m_page->setRecording(recording);
    Q_EMIT watching();
}

void Replays::compareWithFile()
{
    const QString name =
        QFileDialog::getOpenFileName(m_page, tr("Compare with"), {}, tr("Replays (*.replay);;All files (*)"));
    if (name.isEmpty())
        return;
    const auto work = [path = Path(name.toStdString())](Task::Control &) {
        Loaded loaded;
        loaded.first = Recording::open(path, loaded.second);
        return loaded;
    };
    m_task.start(work, [this](const Loaded &loaded) {
        Q_EMIT troubled(loaded.second);
        if (loaded.first)
            m_page->compareWith(loaded.first);
    });
}

void Replays::exportAs(ExportKind kind)
{
    m_page->clock().pause();
    const BattleView &view = m_page->view();
    const std::optional<Path> path =
        askWhereToSave(m_page, tr("Export"), toQt(view.recording()->muster().battle.name), endingOf(kind));
    if (!path)
        return;
    const ExportRequest request{kind,
                                view.recording()->replay().path(),
                                *path,
                                {view.lens(), view.overlays(), &theme(), view.selected()},
                                m_page->clock().seconds(),
                                m_page->clock().speed()};
    m_task.start([request](Task::Control &control) { return runExport(request, control); },
                 [this](const Diagnostics &diagnostics) { Q_EMIT troubled(diagnostics); });
}

} // namespace acies
