// The Watch view for battles that a host has fought: it fetches them, tells where its user is, and can follow another.
#pragma once

#include "app/network/client.h"
#include "sim/files/scratch_folder.h"
#include "sim/playtest/state.h"
#include "viewer/watch/watch_page.h"

#include <QStackedWidget>

namespace acies {

class Cinema : public QStackedWidget {
    Q_OBJECT

public:
    explicit Cinema(Client &client);
    ~Cinema() override;

    /// It starts at `from`. A battle `onTour` is the whole field, as the guide shows it to everyone.
    void present(const Playhead &from, bool onTour = false);
    /// Keeps in step with someone else, until it is given nothing.
    void follow(const std::optional<Playhead> &head, bool onTour = false);
    /// The next `present` asks the host again, which may have more notes by now.
    void forget() { m_wanted = {}; }
    /// Nothing while no battle is on show.
    std::optional<Playhead> playhead() const;
    WatchPage &page() { return *m_page; }

Q_SIGNALS:
    /// At most a few times a second, and not while it follows.
    void moved(const acies::Playhead &head);
    void opened();

private:
    using Reel = std::pair<int, bool>; ///< The fight, and whether on tour.

    void fetch();
    void load(const Reel &reel, const QByteArray &bytes);
    void say(const QString &text);
    void goTo(const Playhead &head, double slack);
    void keepUp();

    Client &m_client;
    ScratchFolder m_scratch;
    Task m_task{this};
    QLabel *m_notice = paragraph({}, "subtitle");
    WatchPage *m_page = new WatchPage;
    Reel m_wanted;
    std::optional<Reel> m_onShow;
    Playhead m_start;
    std::optional<Playhead> m_followed;
    QElapsedTimer m_sinceFollowed;
    std::optional<Playhead> m_told;
    int m_files = 0;
    QTimer m_pulse;
};

} // namespace acies
