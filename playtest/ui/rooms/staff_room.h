// The page of an observer or a host, with tabs for all participants, one player live, and the battles fought.
#pragma once

#include "playtest/ui/lobby/chat_and_notes.h"
#include "playtest/ui/lobby/participant_list.h"
#include "playtest/ui/rooms/follow_panel.h"

#include <QCheckBox>
#include <QTabBar>

namespace acies::playtest {

class StaffRoom : public QWidget {
    Q_OBJECT

public:
    StaffRoom(ClientSession &session, PlaytestSetup setup);
    ~StaffRoom() override;

private:
    enum Tab : int { EveryoneTab, PlayerTab, BattlesTab };

    QWidget *makeEveryone();
    QWidget *makeTopRow();
    void addHostTools();
    QStringList describe(PersonId player) const;
    void listPlayers();
    void listFights();
    QString fightText(int fight) const;
    void choosePlayer(PersonId player);
    void showFight(const Playhead &from);
    void lead(const std::optional<Playhead> &head);
    void showTour();
    NoteSubject subject();
    QString placeText(PersonId about, const NotePin &pin) const;
    RemoteReplayViewer *visibleViewer();
    void saveBattle();
    void noteChat(const QStringList &keys);

    ClientSession &m_session;
    Client &m_client;
    PlaytestSetup m_setup;
    QTabBar *m_tabs = new QTabBar;
    QComboBox *m_players = new QComboBox;
    QComboBox *m_fights = new QComboBox;
    QCheckBox *m_asTheySee = new QCheckBox;
    QPushButton *m_call = viewer::button("newChat", {}, "primary");
    QPushButton *m_lead = viewer::button("lead", {}, "chip");
    viewer::ElidedLabel *m_status = viewer::withRole("muted", new viewer::ElidedLabel);
    ParticipantList *m_participants = nullptr;
    ChatPanel *m_chat = nullptr;
    FollowPanel *m_follow;
    RemoteReplayViewer *m_replayViewer;
    bool m_onTour = false; ///< True while following a tour that someone else leads.
};

} // namespace acies::playtest
