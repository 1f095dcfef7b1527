// Shows a replay on the field at the playback clock's time, with floating zoom and follow controls.
#pragma once

#include "viewer/render/field_view.h"
#include "viewer/watch/clock.h"
#include "viewer/watch/loaded_replay.h"
#include "viewer/widgets/controls.h"

namespace acies::viewer {

class BattleView : public FieldView {
    Q_OBJECT

public:
    explicit BattleView(Clock &clock);

    void setReplay(LoadedReplayPtr loadedReplay);
    const LoadedReplayPtr &loadedReplay() const { return m_loadedReplay; }
    /// Returns the frame being shown, or null if there is no replay.
    const std::shared_ptr<const Frame> &shownFrame() const { return m_frame; }
    void showOverlays(const Overlays &overlays);
    void setCaption(const QString &caption);

    /// Sets the large caption of a showing.
    void setFilmCaption(const Caption &caption);

    BlockId selected() const { return m_selected; }
    void select(BlockId id);
    /// Selects the next (`step` 1) or previous (`step` -1) block that is on the field.
    void selectNext(int step);
    bool isFollowing() const { return m_follow->isChecked(); }
    void setFollowing(bool following) { m_follow->setChecked(following && m_selected != noBlock); }
    /// Fits the troops in the view. If they are already fitted, it fits the whole field.
    void fit();
    /// Brings a point of the field into view, zoomed in enough to see what happens there.
    void lookAt(Vec2 point);

Q_SIGNALS:
    /// Emitted when the time or the selection has changed.
    void shown();
    void damaged(const acies::Diagnostics &diagnostics);

private:
    void refresh();
    QString describe(BlockId id) const;

    Clock &m_clock;
    LoadedReplayPtr m_loadedReplay;
    std::shared_ptr<const Frame> m_frame;
    BlockId m_selected = noBlock;
    Caption m_filmCaption;
    QToolButton *m_follow;
    QLabel *m_caption = label({}, "floating");
};

} // namespace acies::viewer
