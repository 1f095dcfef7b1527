#include "tabletop/board/ui/turn_panel.h"

#include "tabletop/board/text/error_text.h"
#include "tabletop/board/text/move_text.h"
#include "tabletop/board/ui/board_art.h"
#include "viewer/widgets/file_dialogs.h"
#include "viewer/widgets/theme.h"

#include <QEvent>

namespace acies::tabletop {

using namespace viewer;

namespace {

constexpr std::size_t mostButtons = 8;
constexpr int captionPixels = 230;

/// Makes a row with a name on the left, elided when space is short, and `value` on the right.
QHBoxLayout *namedRow(const QString &name, QWidget *value)
{
    auto *caption = new ElidedLabel;
    caption->setText(name);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout *layout = row({caption, value});
    layout->setStretch(0, 1);
    return layout;
}

} // namespace

TurnPanel::TurnPanel(BoardGameDocument &gameDocument, BoardSelection &selection)
    : m_document(gameDocument), m_selection(selection), m_stop(button("stopComputer", tr("Stop the computer"))),
      m_resume(button("resumeComputer", tr("Let the computer move"), "primary"))
{
    m_status->setObjectName("status");
    m_prompt->setObjectName("prompt");
    m_hint->setObjectName("hint");
    m_refusal->setObjectName("refusal");
    QHBoxLayout *heading = row({m_swatch, m_status});
    heading->setStretch(1, 1);
    QVBoxLayout *layout = column({m_prompt, m_hint, m_refusal, m_progress, m_stop, m_resume});
    layout->insertLayout(0, heading);
    layout->addLayout(m_odds);
    layout->addLayout(m_buttons);
    layout->addLayout(m_values);
    layout->addWidget(label(tr("PLAYERS"), "heading"));
    layout->addLayout(m_players);
    layout->addWidget(m_about);
    layout->addStretch(1);
    layout->setContentsMargins(14, 12, 14, 8);
    QVBoxLayout *outer = column({scrollAreaOf(layout)});
    setLayout(outer);

    connect(m_stop, &QPushButton::clicked, &gameDocument, &BoardGameDocument::stopComputer);
    connect(m_resume, &QPushButton::clicked, &gameDocument, &BoardGameDocument::resumeComputer);
    connect(&gameDocument.thinking(), &Task::progressed, this,
            [this](const QString &, double share) { m_progress->setShare(share, theme().accent); });
    connect(&gameDocument, &BoardGameDocument::gameStarted, this, &TurnPanel::listPlayers);
    connect(&selection, &BoardSelection::changed, this, &TurnPanel::refresh);
    listPlayers();
    refresh();
}

void TurnPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &TurnPanel::refresh, Qt::QueuedConnection);
}

void TurnPanel::listPlayers()
{
    const board::GameRules &rules = m_document.rules();
    clearLayout(*m_players);
    for (const int player : rules.sorts[board::playerSort].all) {
        const QString name = valueText(rules, board::playerSort, player);
        auto *controller = named(qPrintable(QString("seat%1").arg(player)), name, new QComboBox);
        controller->addItems({tr("Person"), tr("Computer")});
        controller->setCurrentIndex(m_document.isComputer(player) ? 1 : 0);
        controller->setFixedWidth(130);
        connect(controller, &QComboBox::activated, this,
                [this, player](int index) { m_document.setComputer(player, index == 1); });
        m_players->addLayout(namedRow(name, controller));
    }
    auto *effort = named("effort", tr("The computer thinks"), new QComboBox);
    effort->addItems({tr("Quickly"), tr("Normally"), tr("Deeply")});
    effort->setCurrentIndex(static_cast<int>(m_document.effort()));
    effort->setFixedWidth(130);
    connect(effort, &QComboBox::activated, this,
            [this](int index) { m_document.setEffort(static_cast<board::Effort>(index)); });
    m_players->addLayout(namedRow(effort->accessibleName(), effort));
    QStringList paragraphs;
    for (const std::string &text : rules.about)
        paragraphs << translatedText(text);
    m_about->setText(paragraphs.join("\n\n"));
    m_about->setContentsMargins(0, 8, 0, 0);
}

QString TurnPanel::hintText() const
{
    const std::set<BoardItem> &selectable = m_selection.selectable();
    if (!m_document.showsLatest())
        return m_document.choices().empty() ? tr("This is an earlier position.")
                                            : tr("This is an earlier position. A move here replaces the later moves.");
    if (!m_selection.routes().empty())
        return tr("Click a gold cell, or drag the unit there.");
    if (m_selection.selected().size() > 1)
        return tr("Click a unit to add it or to leave it out.");
    if (selectable.empty())
        return {};
    if (selectable.begin()->first != board::cellSort)
        return tr("Click a unit with a white rim.");
    if (const std::vector<BoardItem> subjects = m_selection.subjects(); subjects.size() == 1)
        return tr("Click a gold cell for %1, which has a gold rim.")
            .arg(valueText(m_document.rules(), subjects[0].first, subjects[0].second));
    return m_selection.marksCells() ? tr("Click a gold cell.") : tr("Click the board.");
}

void TurnPanel::refresh()
{
    const board::GameRules &rules = m_document.rules();
    const board::Position &position = m_document.position();
    const int player = position.isOver() ? position.winner() : position.chooser;
    const bool thinks = m_document.thinking().isRunning();
    m_swatch->setPixmap(swatchOf(colourOf(rules, board::playerSort, player), devicePixelRatio()));
    m_status->setText(statusText(rules, position));
    showIfAny(m_prompt,
              thinks && m_document.showsLatest() ? tr("The computer is thinking.") : promptText(rules, position));
    showIfAny(m_hint, hintText());
    showIfAny(m_refusal,
              position.error
                  ? tr("Line %1: %2.").arg(QString::number(position.error->line), rulesErrorText(*position.error))
                  : m_selection.refusal());
    m_progress->setShare(0, theme().accent);
    m_progress->setVisible(thinks);
    m_stop->setVisible(thinks);
    m_resume->setVisible(m_document.computerWaits());
    offerChoices();
    showValues();
}

void TurnPanel::offerChoices()
{
    m_offered = m_selection.readyChoices();
    std::stable_partition(m_offered.begin(), m_offered.end(),
                          [this](const board::Choice &choice) { return m_selection.touchesBoard(choice); });
    clearLayout(*m_odds);
    const auto isAction = [](const board::Choice &choice) { return choice.action >= 0; };
    for (const board::Choice &choice :
         std::span(m_offered).first(m_offered.size() <= mostButtons ? m_offered.size() : 1))
        showOdds(choice, std::count_if(m_offered.begin(), m_offered.end(), isAction) > 1);
    QStringList texts;
    for (const board::Choice &choice : m_offered)
        texts << choiceText(m_document.rules(), m_document.position(), choice);
    if (std::exchange(m_buttonTexts, texts) == texts)
        return;
    clearLayout(*m_buttons);
    const bool finishes = !m_offered.empty() && m_offered.back().action == board::Choice::finish;
    const std::size_t listed = m_offered.size() <= mostButtons ? 0 : m_offered.size() - (finishes ? 1 : 0);
    if (listed > 0)
        offerList(listed);
    for (std::size_t i = listed; i < m_offered.size(); ++i) {
        const bool isFinish = m_offered[i].action == board::Choice::finish;
        QPushButton *made = button(isFinish ? "finish" : qPrintable(QString("choice%1").arg(i)), {},
                                   i == 0 && !isFinish ? "primary" : "");
        setCaption(made, texts[static_cast<int>(i)], captionPixels);
        connect(made, &QPushButton::clicked, this, [this, i, isFinish] {
            const board::Choice choice = m_offered[i];
            if (!isFinish || !m_selection.hasJustEnteredPhase()
                || userAgrees(this,
                              tr("The last phase has ended by itself, and the next has begun: %1 Give this one up too?")
                                  .arg(m_prompt->text())))
                m_selection.play({choice});
        });
        m_buttons->addWidget(made);
    }
}

void TurnPanel::offerList(std::size_t count)
{
    auto *list = named("choices", tr("Choices"), new QComboBox);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->addItems(m_buttonTexts.first(static_cast<int>(count)));
    QPushButton *take = button("takeChoice", tr("Choose"), "primary");
    connect(list, &QComboBox::activated, this, [this](int index) {
        clearLayout(*m_odds);
        showOdds(m_offered[index], true);
    });
    connect(take, &QPushButton::clicked, this, [this, list] { m_selection.play({m_offered[list->currentIndex()]}); });
    QHBoxLayout *layout = row({list, take});
    layout->setStretch(0, 1);
    m_buttons->addLayout(layout);
}

void TurnPanel::showOdds(const board::Choice &choice, bool withTitle)
{
    constexpr std::size_t mostRows = 12;
    const board::Odds odds = oddsOf(m_document.rules(), m_document.position(), choice);
    if (!odds.rollsDice || odds.outcomes.empty())
        return;
    QVBoxLayout *rows = column({}, 3);
    for (std::size_t i = 0; i < std::min(mostRows, odds.outcomes.size()); ++i) {
        const board::Outcome &outcome = odds.outcomes[i];
        auto *meter = new Meter;
        meter->setShare(outcome.chance.share(), theme().accent);
        QLabel *figure = label(fractionText(outcome.chance) + " · " + percentText(outcome.chance.share()), "strong");
        figure->setObjectName(QString("chance%1").arg(i));
        figure->setAlignment(Qt::AlignRight);
        const auto [name, details] = outcomeParts(m_document.rules(), m_document.position(), outcome);
        QHBoxLayout *heading = row({paragraph(name), figure});
        heading->setStretch(0, 1);
        rows->addLayout(heading);
        rows->addWidget(meter);
        if (!details.isEmpty())
            rows->addWidget(paragraph(details, "small"));
        rows->addSpacing(4);
    }
    if (odds.outcomes.size() > mostRows)
        rows->addWidget(
            paragraph(tr("“acies-cli tabletop odds” lists all %1 outcomes.").arg(odds.outcomes.size()), "small"));
    if (m_odds->count() == 0)
        m_odds->addWidget(label(tr("THE ODDS"), "heading"));
    if (withTitle)
        m_odds->addWidget(paragraph(choiceText(m_document.rules(), m_document.position(), choice), "strong"));
    m_odds->addLayout(rows);
}

void TurnPanel::showValues()
{
    constexpr std::size_t mostShown = 40;
    clearLayout(*m_values);
    auto values = shownValues(m_document.rules(), m_document.position());
    values.resize(std::min(values.size(), mostShown));
    if (!values.empty())
        m_values->addWidget(label(tr("THE GAME"), "heading"));
    for (int i = 0; const auto &[name, value] : values) {
        QLabel *figure = label(fontMetrics().elidedText(value, Qt::ElideRight, captionPixels / 2), "strong");
        figure->setObjectName(QString("value%1").arg(i++));
        m_values->addLayout(namedRow(name, figure));
    }
}

} // namespace acies::tabletop
