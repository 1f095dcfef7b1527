// Plays a duel against the computer or a person at the same desk, and prints its books.
#pragma once

#include "app/tabletop/duel/page_view.h"
#include "app/tabletop/duel/play_card.h"
#include "sim/files/storage.h"
#include "viewer/common/notices.h"

#include <QComboBox>

namespace acies {

class DuelPanel : public QWidget {
    Q_OBJECT

public:
    /// On the horse archers. The computer's choices follow from `seed`, which is random if left out.
    explicit DuelPanel(std::optional<Seed> seed = {});

    /// In the background. A file with errors is reported, and the duel in play goes on.
    void open(const Path &path);
    /// True unless the user would keep the bout in play.
    bool mayAbandon();

protected:
    void changeEvent(QEvent *event) override;

private:
    struct Entry {
        Path path;
        DuelRules duel;
    };

    /// The count of entries, for a file that is not among them.
    int placeOf(const Path &path) const;
    void list(Entry entry);
    void takeUp(int entry);
    void changeSides();
    void start();
    void choose(int manoeuvre);
    void refresh();
    void askForFile();
    void print();

    std::vector<Entry> m_entries;
    int m_entry = 0;
    int m_seating = 0; ///< The item of `m_players` that the bout in play was started with.
    Seed m_seed;
    std::optional<DuelSitting> m_sitting;
    bool m_isHandingOver = false;

    Task m_opening{this};
    Task m_printing{this};
    QComboBox *m_duels = named("duels", tr("Duel"), new QComboBox);
    PerSide<QComboBox *> m_fighters{named("blueFighter", tr("Blue's fighter"), new QComboBox),
                                    named("redFighter", tr("Red's fighter"), new QComboBox)};
    QComboBox *m_players = named("duelPlayers", tr("Players"), new QComboBox);
    MessageStrip *m_message = new MessageStrip;
    DuelPageView *m_page = new DuelPageView;
    DuelPlayCard *m_card = new DuelPlayCard;
};

} // namespace acies
