#include "playtest/ui/lobby/lobby.h"

#include "playtest/host/game_list.h"
#include "playtest/host/limits.h"
#include "playtest/ui/lobby/report_writer.h"
#include "viewer/widgets/file_dialogs.h"

#include "viewer/text/words.h"
#include <QFileDialog>
#include <QFormLayout>

namespace acies::playtest {

using namespace viewer;

namespace {

/// The last invitation is saved in the settings, so that a user need not find it again after a crash.
constexpr const char *invitationKey = "invitation";

} // namespace

Lobby::Lobby(planner::UserSettings &userSettings, LobbyOptions options, RoomMaker makeRoom)
    : m_userSettings(userSettings), m_options(std::move(options)), m_makeRoom(std::move(makeRoom))
{
    QHBoxLayout *cards = row({nullptr, nullptr}, 16);
    cards->insertWidget(1, makeJoinCard(), 0, Qt::AlignTop);
    cards->insertWidget(2, makeHostCard(), 0, Qt::AlignTop);
    QVBoxLayout *layout = column({nullptr, nullptr, nullptr});
    layout->insertLayout(1, cards);
    addWidget(scrollAreaOf(layout));
}

Lobby::~Lobby() { delete m_session; }

QWidget *Lobby::makeJoinCard()
{
    named("invitation", tr("Invitation"), m_invitation)->setPlaceholderText("acies://…");
    QLabel *fault = paragraph(tr("That is not a complete invitation. An invitation starts with acies:// or "
                                 "acies+tls://, and ends in 32 letters and digits."),
                              "caution");
    fault->setObjectName("invitationFault");
    fault->hide();
    QPushButton *join = button("join", tr("Join"), "primary");
    m_invitation->setText(m_userSettings.settings().value(invitationKey).toString());
    connect(m_invitation, &QLineEdit::textEdited, fault, &QWidget::hide);
    connect(m_invitation, &QLineEdit::returnPressed, join, &QPushButton::click);
    connect(join, &QPushButton::clicked, this, [this, fault] {
        const std::optional<Invitation> invitation = Invitation::findIn(m_invitation->text());
        fault->setVisible(!invitation);
        if (invitation) {
            m_userSettings.settings().setValue(invitationKey, m_invitation->text());
            openSession(*invitation, {});
        }
    });
    QVBoxLayout *layout = column({label(m_options.joinHeading, "title"),
                                  paragraph(tr("Paste the invitation that the host gave you. You will see what is "
                                               "recorded before you agree to anything. The same invitation brings you "
                                               "back to where you were."),
                                            "muted"),
                                  m_invitation, fault},
                                 10);
    layout->addLayout(row({nullptr, join}));
    QFrame *card = panel("card", layout, {22, 20, 22, 20});
    card->setFixedWidth(400);
    return card;
}

QWidget *Lobby::makeHostCard()
{
    named("reach", tr("Who can join"), m_listenAddress)->addItem(tr("Only this computer"), "127.0.0.1");
    for (const QHostAddress &address : networkAddresses())
        m_listenAddress->addItem(tr("The network, at %1, encrypted").arg(address.toString()), address.toString());
    named("players", tr("Players"), m_players)->setRange(0, limits::invitations / 2);
    named("observers", tr("Observers"), m_observers)->setRange(0, limits::invitations / 4);
    m_players->setValue(defaultPlayerCount);
    m_observers->setValue(1);
    m_rehearse->setObjectName("rehearse");
    m_rehearse->setText(tr("Rehearse, and record nothing"));
    auto *form = new QFormLayout;
    form->setSpacing(8);
    for (QWidget *field : std::initializer_list<QWidget *>{m_listenAddress, m_players, m_observers})
        form->addRow(label(field->accessibleName()), field);
    form->addRow(label(), m_rehearse);

    QPushButton *resume = button("goOn", tr("Resume from a record…"));
    QPushButton *start = button("host", m_options.hostHeading, "primary");
    connect(start, &QPushButton::clicked, this, &Lobby::hostNew);
    connect(resume, &QPushButton::clicked, this, [this] {
        const QString name =
            QFileDialog::getOpenFileName(this, tr("Open"), {}, tr("Records (*.playtest);;All files (*)"));
        if (!name.isEmpty())
            resumeFrom(name.toStdString());
    });
    QVBoxLayout *layout = column({label(m_options.hostHeading, "title"), m_options.picker}, 10);
    layout->addLayout(form);
    const auto askForRecords = [this] {
        std::vector<Path> records;
        for (const QString &name : QFileDialog::getOpenFileNames(this, tr("The records to report on"), {},
                                                                 tr("Records (*.playtest);;All files (*)")))
            records.emplace_back(name.toStdString());
        return records;
    };
    auto *messages = new MessageStrip;
    layout->addLayout(
        row({new ReportWriter("reportOnRecords", tr("Report…"), askForRecords, *messages), nullptr, resume, start}));
    layout->addWidget(messages);
    QFrame *card = panel("card", layout, {22, 20, 22, 20});
    card->setFixedWidth(560);
    return card;
}

ServerOptions Lobby::serverOptions() const
{
    ServerOptions serverOptions;
    serverOptions.address = QHostAddress(m_listenAddress->currentData().toString());
    return serverOptions;
}

void Lobby::hostNew()
{
    Diagnostics diagnostics;
    ServerOptions fresh = serverOptions();
    fresh.documents = m_options.documents(diagnostics);
    Q_EMIT diagnosticsReported(diagnostics);
    if (!fresh.documents)
        return;
    fresh.players = m_players->value();
    fresh.observers = m_observers->value();
    if (!m_rehearse->isChecked()) {
        const auto question = [](const Path &old) {
            return tr("%1 exists already, and a record is never replaced. Resume from it?")
                .arg(toQt(old.filename().string()));
        };
        fresh.record =
            askWhereToSave(this, tr("Where to keep the record"), m_options.recordName(), "playtest", question);
        if (!fresh.record)
            return;
    }
    host(fresh, diagnostics);
}

void Lobby::resumeFrom(const Path &record)
{
    if (!mayLeave())
        return;
    leave();
    Diagnostics diagnostics;
    ServerOptions again = serverOptions();
    again.record = record;
    host(again, diagnostics);
}

void Lobby::host(const ServerOptions &serverOptions, Diagnostics &diagnostics)
{
    std::unique_ptr<Server> server = Server::start(serverOptions, makeHostedGame, diagnostics);
    Q_EMIT diagnosticsReported(diagnostics);
    if (!server)
        return;
    if (serverOptions.record)
        m_userSettings.noteUsed(*serverOptions.record);
    openSession(server->ownInvitation(), serverOptions.record);
    connect(server.get(), &Server::failed, m_session, [this](const QString &reason) {
        m_session->messages().showText(
            tr("The host has stopped: %1. The record holds every confirmed action. Leave, fix "
               "the cause, and resume from the record.")
                .arg(reason));
    });
    m_server = std::make_unique<ServerThread>(std::move(server));
}

void Lobby::openSession(const Invitation &invitation, const std::optional<Path> &record)
{
    m_session = new ClientSession(invitation, m_makeRoom, record);
    setCurrentIndex(addWidget(m_session));
    connect(m_session, &ClientSession::joined, this, [this] {
        m_role = m_session->role();
        Q_EMIT sessionChanged();
    });
    // The connection is queued, since leaving destroys the button that triggered it.
    connect(
        m_session, &ClientSession::leaving, this,
        [this] {
            if (mayLeave())
                leave();
        },
        Qt::QueuedConnection);
    Q_EMIT sessionChanged();
}

bool Lobby::mayLeave()
{
    if (m_session == nullptr || !m_role)
        return true;
    QString question;
    if (m_server)
        question = m_session->record() ? tr("Stop hosting? Everyone is disconnected until you resume from the record.")
                                       : tr("End the rehearsal? Nothing of it is kept.");
    else if (!m_session->client().isIdle() && m_session->client().status() == Client::Status::Connecting)
        question = tr("Some of what you did has not reached the host, and will be lost. Leave all the same?");
    return question.isEmpty() || userAgrees(this, question);
}

/// Also forgets the saved invitation, so that the next person at this computer does not join as the previous one.
void Lobby::leave()
{
    if (m_role && !m_server) {
        m_userSettings.settings().remove(invitationKey);
        m_invitation->clear();
    }
    delete std::exchange(m_session, nullptr);
    m_server.reset();
    m_role.reset();
    Q_EMIT sessionChanged();
}

} // namespace acies::playtest
