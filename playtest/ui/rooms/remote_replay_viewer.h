// The Watch view for battles that a host has fought. It downloads replays, reports the user's playback position, and
// can follow another person's playback.
#pragma once

#include "playtest/net/client.h"
#include "playtest/session/state.h"
#include "sim/io/scratch_folder.h"
#include "viewer/watch/watch_view.h"

#include <QStackedWidget>

namespace acies::playtest {

class RemoteReplayViewer : public QStackedWidget {
    Q_OBJECT

public:
    explicit RemoteReplayViewer(Client &client);
    ~RemoteReplayViewer() override;

    /// Shows a battle, starting at `from`. With `onTour` it shows the whole field, as a guide presents it to everyone.
    void present(const Playhead &from, bool onTour = false);
    /// Keeps playback in step with another person's `head`. An unset `head` stops following.
    void follow(const std::optional<Playhead> &head, bool onTour = false);
    /// Makes the next `present` download the replay again, since the host may have more notes by now.
    void invalidate() { m_wanted = {}; }
    /// Makes the staff's later replays those that this player gets. With `nobody`, nothing is hidden.
    void seeAs(PersonId player);
    bool seesAll() const { return m_seenAs == nobody; }
    /// The file of the battle that is shown.
    const QByteArray &bytes() const { return m_bytes; }

    /// Returns nothing while no battle is shown.
    std::optional<Playhead> playhead() const;
    viewer::WatchView &page() { return *m_page; }

Q_SIGNALS:
    /// Emitted at most a few times a second, and never while following someone.
    void moved(const acies::playtest::Playhead &head);
    void opened();

private:
    using ReplayKey = std::pair<int, bool>; ///< The fight's id, and whether it is shown on a tour.

    void fetch();
    void load(const ReplayKey &key, const QByteArray &bytes);
    void showNotice(const QString &text);
    void goTo(const Playhead &head, double slack);
    void syncPlayback();

    Client &m_client;
    ScratchFolder m_scratch;
    viewer::Task m_task{this};
    QLabel *m_notice = viewer::paragraph({}, "subtitle");
    viewer::WatchView *m_page = new viewer::WatchView;
    ReplayKey m_wanted;
    std::optional<ReplayKey> m_shown;
    Playhead m_start;
    std::optional<Playhead> m_followed;
    QElapsedTimer m_sinceFollowed;
    std::optional<Playhead> m_lastReported;
    PersonId m_seenAs = nobody;
    QByteArray m_bytes;
    int m_files = 0;
    QTimer m_syncTimer;
};

} // namespace acies::playtest
