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

void Replays::showIn(WatchPage &page)
{
    m_page = &page;
    Diagnostics diagnostics;
    for (RecordingPtr *recording : {&m_current, &m_previous})
        if (*recording)
            *recording = Recording::open((*recording)->replay().path(), diagnostics);
    Q_EMIT troubled(diagnostics);
    if (m_current) {
        page.setRecording(m_current);
        Q_EMIT watching();
    }
}

void Replays::fight(const ConfigPtr &config, const Battle &battle, const PerSide<Place> &places, Seed seed)
{
    if (!m_scratch.isValid()) {
        Diagnostics diagnostics;
        diagnostics.error({QDir::tempPath().toStdString()}, Problem::CannotWrite,
                          {m_scratch.errorString().toStdString()});
        Q_EMIT troubled(diagnostics);
        return;
    }
    const Path path = m_scratch.filePath(QString("%1.replay").arg(++m_battlesFought)).toStdString();
    const auto work = [=](Task::Control &control) {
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

bool Replays::watch(const RecordingPtr &recording)
{
    if (!mayDrop())
        return false;
    if (m_previous && isTemporary(*m_previous))
        QFile::remove(toQt(m_previous->replay().path().string()));
    m_previous = std::exchange(m_current, recording);
    m_page->setRecording(recording);
    Q_EMIT watching();
    return true;
}

bool Replays::mayDrop()
{
    const RecordingPtr &recording = m_page->recording();
    return !recording || !isTemporary(*recording) || recording->replay().notes().empty()
        || askToSaveFirst(m_page, tr("This battle has notes, and its replay is not saved. Save it?"),
                          [this] { return save(); });
}

bool Replays::save()
{
    const RecordingPtr recording = m_page->recording();
    const QString name = askWhereToSave(m_page, tr("Save the replay"), toQt(recording->muster().battle.name), "replay");
    Diagnostics diagnostics;
    const bool saved = !name.isEmpty() && recording->replay().saveAs(name.toStdString(), diagnostics);
    Q_EMIT troubled(diagnostics);
    if (saved)
        m_profile.noteUsed(name.toStdString());
    return saved;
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
    const QString name =
        askWhereToSave(m_page, tr("Export"), toQt(view.recording()->muster().battle.name), endingOf(kind));
    if (name.isEmpty())
        return;
    const ExportRequest request{kind,
                                view.recording()->replay().path(),
                                name.toStdString(),
                                {view.lens(), view.overlays(), &theme(), view.selected()},
                                m_page->clock().seconds(),
                                m_page->clock().speed()};
    m_task.start([request](Task::Control &control) { return runExport(request, control); },
                 [this](const Diagnostics &diagnostics) { Q_EMIT troubled(diagnostics); });
}

} // namespace acies
