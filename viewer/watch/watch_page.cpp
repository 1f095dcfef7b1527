#include "viewer/watch/watch_page.h"

#include <QKeyEvent>

namespace acies {

WatchPage::WatchPage()
{
    m_view->addFloating(m_overlays, Qt::AlignTop | Qt::AlignLeft);
    QFrame *side = panel("card", column({m_inspector}), {1, 1, 1, 1});
    side->setFixedWidth(340);
    m_transport->setMaximumHeight(180);
    QVBoxLayout *layout = column({m_transport}, 12);
    layout->insertLayout(0, row({m_view, side}, 12), 7);
    layout->setStretch(1, 2);
    setLayout(layout);
    setFocusProxy(m_view);

    connect(m_overlays, &OverlayBar::changed, this, [this] { m_view->showOverlays(m_overlays->overlays()); });
    connect(m_view, &BattleView::damaged, this, &WatchPage::troubled);
    connect(m_view, &BattleView::shown, this, [this] {
        if (m_view->shownFrame())
            m_inspector->inspect(*recording(), *m_view->shownFrame(), m_view->selected());
    });
}

void WatchPage::setRecording(RecordingPtr recording)
{
    m_clock.pause();
    m_view->setRecording(nullptr);
    m_clock.seek(0);
    m_clock.setDuration(recording->duration());
    m_transport->setContents(recording, nullptr, marksOf(*recording));
    m_view->setRecording(std::move(recording));
}

void WatchPage::keyPressEvent(QKeyEvent *event)
{
    if (m_transport->takeKey(*event))
        return;
    switch (event->key()) {
    case Qt::Key_F: return m_view->fit();
    case Qt::Key_C: return m_view->setFollowing(!m_view->isFollowing());
    case Qt::Key_Period: return m_view->selectNext(1);
    case Qt::Key_Comma: return m_view->selectNext(-1);
    case Qt::Key_Escape: return m_view->select(noBlock);
    default: QWidget::keyPressEvent(event);
    }
}

void WatchPage::hideEvent(QHideEvent * /*event*/) { m_clock.pause(); }

} // namespace acies
