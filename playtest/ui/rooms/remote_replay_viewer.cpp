#include "playtest/ui/rooms/remote_replay_viewer.h"

#include "playtest/text/hosted_words.h"
#include "sim/io/output.h"
#include "viewer/text/problems.h"

#include <QFile>

namespace acies::playtest {

using namespace viewer;

RemoteReplayViewer::RemoteReplayViewer(Client &client) : m_client(client)
{
    m_notice->setObjectName("cinemaNotice");
    m_notice->setAlignment(Qt::AlignCenter);
    m_page->notes().setReadOnly();
    addWidget(m_notice);
    addWidget(m_page);
    connect(m_page, &WatchView::diagnosticsReported, this, [this](const Diagnostics &diagnostics) {
        if (diagnostics.hasErrors())
            showNotice(problemText(diagnostics.sorted().front()));
    });
    connect(&m_syncTimer, &QTimer::timeout, this, &RemoteReplayViewer::syncPlayback);
    m_syncTimer.start(200);
}

/// The page is destroyed before the scratch folder, since it has replay files open there.
RemoteReplayViewer::~RemoteReplayViewer() { delete m_page; }

void RemoteReplayViewer::showNotice(const QString &text)
{
    m_shown.reset();
    m_notice->setText(text);
    setCurrentWidget(m_notice);
}

void RemoteReplayViewer::present(const Playhead &from, bool onTour)
{
    m_start = from;
    if (const ReplayKey key{from.fight, onTour}; std::exchange(m_wanted, key) != key)
        fetch();
    else if (m_shown)
        goTo(from, 0);
}

void RemoteReplayViewer::follow(const std::optional<Playhead> &head, bool onTour)
{
    if (std::exchange(m_followed, head) != head)
        m_sinceFollowed.start();
    if (head && m_wanted != ReplayKey(head->fight, onTour))
        present(*head, onTour);
    if (head)
        syncPlayback();
}

void RemoteReplayViewer::seeAs(PersonId player)
{
    if (std::exchange(m_seenAs, player) != player) {
        m_task.cancel();
        invalidate();
    }
}

void RemoteReplayViewer::fetch()
{
    showNotice(tr("Fetching the battle…"));
    const ReplayKey key = m_wanted;
    m_client.sendLatest("fetch",
                        {{"type", "fetch"},
                         {"fight", key.first},
                         {"tour", key.second},
                         {"person", seesAll() ? Json() : Json(m_seenAs)}},
                        this, [this, key, seenAs = m_seenAs](const Client::Answer &answer) {
                            if (key != m_wanted || seenAs != m_seenAs)
                                return;
                            if (answer.refused) {
                                invalidate();
                                showNotice(refusalText(*answer.refused));
                            } else if (answer.file.isEmpty()) {
                                showNotice(tr("You had no troops in this battle, so you saw nothing of it."));
                            } else {
                                load(key, answer.file);
                            }
                        });
}

void RemoteReplayViewer::load(const ReplayKey &key, const QByteArray &bytes)
{
    using Loaded = std::pair<LoadedReplayPtr, Diagnostics>;
    const Path path = m_scratch.path() / (std::to_string(++m_files) + ".replay");
    const auto work = [path, bytes](Task::Control &) {
        Loaded loaded;
        if (saveBytes(path, bytes.toStdString(), loaded.second))
            loaded.first = LoadedReplay::open(path, loaded.second);
        return loaded;
    };
    m_task.start(work, [this, key, bytes](const Loaded &loaded) {
        if (key != m_wanted)
            return;
        if (!loaded.first)
            return showNotice(problemText(loaded.second.sorted().front()));
        const QString last =
            m_page->loadedReplay() ? toQt(m_page->loadedReplay()->replay().path().string()) : QString();
        m_page->setReplay(loaded.first);
        if (!last.isEmpty())
            QFile::remove(last);
        m_shown = key;
        m_bytes = bytes;
        setCurrentWidget(m_page);
        goTo(m_start, 0);
        Q_EMIT opened();
    });
}

std::optional<Playhead> RemoteReplayViewer::playhead() const
{
    const Clock &clock = m_page->clock();
    return m_shown ? std::optional(Playhead{m_shown->first, clock.seconds(), clock.direction(), clock.speed()})
                   : std::nullopt;
}

/// Seeks only if the clock is more than `slack` battle seconds from `head`, since letting it run is smoother.
void RemoteReplayViewer::goTo(const Playhead &head, double slack)
{
    Clock &clock = m_page->clock();
    const double seconds = std::clamp(head.seconds, 0.0, clock.duration());
    const int direction = std::clamp(head.direction, -1, 1);
    const int speed = std::clamp(head.speed, Clock::speeds.front(), Clock::speeds.back());
    if (std::abs(clock.seconds() - seconds) > slack)
        clock.seek(seconds);
    if (clock.speed() != speed)
        clock.setSpeed(speed);
    const bool canRun = isVisible() && clock.seconds() != (direction > 0 ? clock.duration() : 0);
    if (const int pace = canRun ? direction : 0; clock.direction() != pace)
        clock.play(pace);
}

void RemoteReplayViewer::syncPlayback()
{
    if (!m_shown)
        return;
    if (m_followed) {
        // During playback, updates arrive several times a second. If they stop, the followed person has gone, so
        // playback stops too.
        constexpr double longestGuess = 1.5;
        const double since = static_cast<double>(m_sinceFollowed.elapsed()) / 1000;
        Playhead head = *m_followed;
        head.seconds += std::min(since, longestGuess) * head.direction * head.speed;
        head.direction = since < longestGuess ? head.direction : 0;
        goTo(head, head.direction != 0 ? 0.5 * head.speed : 0);
    } else if (const std::optional<Playhead> head = playhead(); std::exchange(m_lastReported, head) != head) {
        Q_EMIT moved(*head);
    }
}

} // namespace acies::playtest
