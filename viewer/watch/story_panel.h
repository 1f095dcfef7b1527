// The story, with each sentence a link to its moment and place.
#pragma once

#include "viewer/text/story.h"

#include <QTextBrowser>

namespace acies {

class StoryPanel : public QTextBrowser {
    Q_OBJECT

public:
    StoryPanel();

    void setStory(Story story);
    /// Marks the last sentence whose moment has come.
    void showTime(double seconds);

Q_SIGNALS:
    void momentChosen(const acies::BattleEvent &moment);

protected:
    void changeEvent(QEvent *event) override;

private:
    struct Link {
        BattleEvent moment;
        int start; ///< In the document.
        int end;
    };

    void write();

    Story m_story;
    std::vector<Link> m_links;
    double m_seconds = 0;
    std::ptrdiff_t m_marked = -1;
};

} // namespace acies
