#include "playtest/ui/lobby/client_session.h"

#include "playtest/host/limits.h"
#include "playtest/text/hosted_words.h"

namespace acies::playtest {

using namespace viewer;

QWidget *centredCard(QLayout *contents, int width)
{
    QFrame *card = panel("card", contents, {28, 24, 28, 24});
    card->setFixedWidth(width);
    QVBoxLayout *layout = column({nullptr, nullptr, nullptr});
    layout->insertLayout(1, row({nullptr, card, nullptr}));
    return scrollAreaOf(layout);
}

ClientSession::ClientSession(const Invitation &invitation, RoomMaker makeRoom, std::optional<Path> record)
    : m_client(invitation), m_makeRoom(std::move(makeRoom)), m_record(std::move(record))
{
    m_warning->setObjectName("seatWarning");
    m_pages->addWidget(makeNotice());
    m_pages->addWidget(makeConsent());
    QVBoxLayout *layout = column({m_messages, m_warning, m_pages});
    layout->setStretch(2, 1);
    setLayout(layout);
    m_hideMessageTimer.setSingleShot(true);
    connect(&m_hideMessageTimer, &QTimer::timeout, m_messages, &QWidget::hide);
    connect(&m_client, &Client::statusChanged, this, &ClientSession::refresh);
    connect(&m_client, &Client::changed, this, [this](const QStringList &keys) {
        if (keys.contains("setting")) // The player's group has another mod.
            delete std::exchange(m_room, nullptr);
        refresh();
    });
    connect(&m_client, &Client::refused, this, [this](const Refused &refusal) {
        m_messages->showText(refusalText(refusal));
        m_hideMessageTimer.start(8000);
    });
    refresh();
}

/// The room and the other windows refer to the client, so they are destroyed first.
ClientSession::~ClientSession()
{
    delete m_room;
    qDeleteAll(findChildren<ClientSession *>(Qt::FindDirectChildrenOnly));
}

QWidget *ClientSession::makeNotice()
{
    m_notice->setObjectName("seatNotice");
    QPushButton *back = button("seatBack", tr("Go back"));
    connect(back, &QPushButton::clicked, this, &ClientSession::leaving);
    QVBoxLayout *layout = column({m_notice}, 16);
    layout->addLayout(row({nullptr, back}));
    return centredCard(layout);
}

QWidget *ClientSession::makeConsent()
{
    m_recorded->setObjectName("whatIsRecorded");
    m_consent->setObjectName("consent");
    named("pseudonym", tr("Pseudonym"), m_name)->setMaxLength(limits::nameLetters);
    m_name->setPlaceholderText(tr("Any name but your real one"));
    QPushButton *decline = button("decline", tr("No, thanks"));
    QPushButton *agree = button("agree", tr("I agree; join"), "primary");
    agree->setEnabled(false);
    connect(m_name, &QLineEdit::textChanged, agree,
            [agree](const QString &name) { agree->setEnabled(!name.trimmed().isEmpty()); });
    connect(m_name, &QLineEdit::returnPressed, agree, &QPushButton::click);
    connect(agree, &QPushButton::clicked, this, &ClientSession::join);
    connect(decline, &QPushButton::clicked, this, &ClientSession::leaving);
    QVBoxLayout *layout = column({m_title, m_invitedAs, label(tr("WHAT IS RECORDED"), "heading"), m_recorded, m_consent,
                                  label(tr("YOUR PSEUDONYM"), "heading"), m_name});
    layout->addSpacing(8);
    layout->addLayout(row({nullptr, decline, agree}));
    return centredCard(layout);
}

void ClientSession::join()
{
    if (!m_client.isSending("join"))
        m_client.sendLatest("join", {{"type", "join"}, {"name", m_name->text().toStdString()}, {"consent", true}});
}

void ClientSession::refresh()
{
    const std::optional<Welcome> &welcome = m_client.welcome();
    if (m_room == nullptr && welcome && m_client.hasView() && !m_client.endReason()) {
        m_messages->hide();
        m_room = m_makeRoom(*this);
        if (m_room == nullptr)
            m_room = centredCard(column({paragraph(tr("This Acies cannot show the host's game.")), makeBadge()}));
        m_pages->addWidget(m_room);
        Q_EMIT joined();
    }
    const bool asks = welcome && !welcome->you.hasJoined();
    const Page page = m_client.endReason() ? NoticePage
        : m_room != nullptr                ? RoomPage
        : asks                             ? ConsentPage
                                           : NoticePage;
    const bool paused = page == RoomPage && self().paused;
    const bool broken = page != NoticePage && m_client.status() == Client::Status::Connecting;
    m_warning->setText(paused ? tr("The host has paused you. You can go on when they resume.")
                              : tr("The connection to the host is lost, and Acies is trying to reconnect. What you do "
                                   "meanwhile will be sent afterwards."));
    m_warning->setVisible(paused || broken);
    m_notice->setText(m_client.endReason() ? refusalText(*m_client.endReason())
                          : m_client.lastError().isEmpty()
                          ? tr("Connecting to %1…").arg(m_client.invitation().host)
                          : tr("The host at %1 does not answer: %2. Acies keeps trying.")
                                .arg(m_client.invitation().host, m_client.lastError()));
    if (page == ConsentPage) {
        m_title->setText(translatedText(welcome->title));
        m_invitedAs->setText(tr("You are invited as: %1").arg(uncapitalised(nameOf(welcome->you.role))));
        m_recorded->setText(
            welcome->recorded
                ? tr("The host keeps your pseudonym, and all that you do here with its time: your moves, plans and "
                     "edits, what you watch, the aids that you use, your answers and your chat. Observers see these "
                     "as they happen, and may write notes about you. Your network address is not kept, and nothing "
                     "else on your computer is looked at.")
                : tr("This is a rehearsal. Observers see what you do here, and nothing is kept afterwards."));
        m_consent->setText(translatedText(welcome->consent));
    }
    if (m_pages->currentIndex() != page) {
        m_pages->setCurrentIndex(page);
        if (page == ConsentPage)
            m_name->setFocus();
    }
}

QWidget *ClientSession::makeBadge()
{
    auto *who = withRole("small", new ElidedLabel);
    const QString name = toQt(self().name) + " · " + uncapitalised(nameOf(role()));
    who->setText(m_client.welcome()->recorded ? name : tr("%1 · rehearsal").arg(name));
    QPushButton *leave = button("leave", tr("Leave"), "chip");
    connect(leave, &QPushButton::clicked, this, &ClientSession::leaving);
    QHBoxLayout *layout = row({who, leave});
    layout->setStretch(0, 1);
    return panel("", layout, {});
}

void ClientSession::openAnother(const Invitation &invitation)
{
    auto *other = new ClientSession(invitation, m_makeRoom);
    other->setParent(this, Qt::Window);
    other->setAttribute(Qt::WA_DeleteOnClose);
    other->setWindowTitle(translatedText(m_client.welcome()->title).simplified());
    other->layout()->setContentsMargins(12, 10, 12, 10);
    other->resize(window()->size());
    other->show();
    connect(other, &ClientSession::leaving, other, &QWidget::close);
}

} // namespace acies::playtest
