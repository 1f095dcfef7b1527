// A panel that shows the battle's story, in which each sentence links to its time and place.
#pragma once

#include "viewer/explain/story.h"

#include <QTextBrowser>

namespace acies::viewer {

class StoryPanel : public QTextBrowser {
    Q_OBJECT

public:
    StoryPanel();

    void setStory(Story story);
    const Story &story() const { return m_story; }
    /// Highlights the last sentence whose event is at or before `seconds`.
    void showTime(double seconds);

Q_SIGNALS:
    void momentChosen(const acies::BattleEvent &moment);

protected:
    void changeEvent(QEvent *event) override;

private:
    struct Link {
        BattleEvent moment;
        int start; ///< `start` and `end` are character positions in the document.
        int end;
    };

    void write();

    Story m_story;
    std::vector<Link> m_links;
    double m_seconds = 0;
    std::ptrdiff_t m_marked = -1;
};

} // namespace acies::viewer
