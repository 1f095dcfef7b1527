// A panel that searches for the causes of a battle's result, and shows the greatest as cards.
#pragma once

#include "sim/study/causes/explanation.h"
#include "viewer/watch/loaded_replay.h"
#include "viewer/widgets/controls.h"
#include "viewer/widgets/task.h"

#include <QTemporaryDir>

namespace acies::viewer {

class WhyPanel : public QWidget {
    Q_OBJECT

public:
    WhyPanel();

    /// The choices of the replay's near side come first.
    void setReplay(LoadedReplayPtr loadedReplay);

    /// Starts the search, unless it is running or done. Showing the panel does so too.
    void startSearch();
    /// Gives up a search that is running, which leaves the processor to other views.
    void suspendSearch();
    /// Gives the cards of the near side's own choices a button that emits `changeChosen`.
    void offerChanges() { m_offersChanges = true; }

Q_SIGNALS:
    /// Gives the titles of the cards, and the remark under them.
    void explained(const QStringList &causes, const QString &remark);
    void momentChosen(acies::Tick tick, acies::BlockId block);
    /// Delivers the battle as it goes without a cause, on the same seed.
    void foughtOtherwise(const acies::viewer::LoadedReplayPtr &other);
    void changeChosen(const std::vector<acies::Variation> &variations);
    void diagnosticsReported(const acies::Diagnostics &diagnostics);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showExplanation(const Explanation &explanation);
    QWidget *makeCard(const Explanation &explanation, const Cause &cause);
    bool isOwnChoice(const Cause &cause) const;
    void fightOtherwise(const Cause &cause);

    LoadedReplayPtr m_replay;
    bool m_offersChanges = false;
    bool m_hasSearched = false;
    std::vector<Cause> m_causes;
    QLabel *m_heading = paragraph({}, "display");
    QVBoxLayout *m_cards = column({});
    QLabel *m_conclusion = paragraph({}, "muted");
    std::shared_ptr<QTemporaryDir> m_folder; ///< Holds the battles that were fought otherwise.
    int m_recordings = 0;
    Task m_search{this};
    Task m_recording{this};
};

} // namespace acies::viewer
