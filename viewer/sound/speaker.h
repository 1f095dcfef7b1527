// Plays a view's soundtrack on the default sound device while its clock runs. With no device it stays silent.
#pragma once

#include "viewer/sound/soundtrack.h"
#include "viewer/watch/battle_view.h"

#include <QPointer>

class QAudioSink;

namespace acies::viewer {

class Speaker : public QObject {
    Q_OBJECT

public:
    Speaker(Clock &clock, BattleView &view);
    ~Speaker() override;

    void setMuted(bool isMuted);

private:
    void startOrStop();
    void feed();

    Clock &m_clock;
    BattleView &m_view;
    bool m_isMuted = false;
    std::unique_ptr<QAudioSink> m_sink;
    QPointer<QIODevice> m_stream;
    std::optional<Soundtrack> m_soundtrack;
    QTimer m_timer;
};

} // namespace acies::viewer
