#include "app/tabletop/duel/duel_panel.h"

#include "sim/tabletop/duel/duel_files.h"
#include "viewer/common/file_dialogs.h"
#include "viewer/print/duel_book/duel_book.h"
#include "viewer/text/duel/duel_words.h"

#include <QEvent>
#include <QFileDialog>

#include <random>

namespace acies {

DuelPanel::DuelPanel(std::optional<Seed> seed) : m_seed(seed ? *seed : std::random_device()())
{
    QPushButton *openFile = button("openDuel", tr("Open…"));
    QPushButton *restart = button("newDuel", tr("Start again"));
    QPushButton *printBooks = button("printBooks", tr("Print the books…"), "primary");
    m_players->addItem(tr("You are Blue"), 1);
    m_players->addItem(tr("You are Red"), 0);
    m_players->addItem(tr("Two people"));
    m_players->setToolTip(tr("Against the computer, or against a person at this desk"));
    for (QComboBox *box : {m_duels, m_fighters[0], m_fighters[1]}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(box == m_duels ? 15 : 9);
    }
    QHBoxLayout *cards = row({m_page, m_card}, 10);
    cards->setStretch(0, 3);
    cards->setStretch(1, 2);
    QVBoxLayout *all = column({m_message, new ProgressStrip(m_opening), new ProgressStrip(m_printing)});
    all->insertLayout(0,
                      row({m_duels, openFile, label(bookColourText(0), "muted"), m_fighters[0],
                           label(bookColourText(1), "muted"), m_fighters[1], m_players, nullptr, restart, printBooks}));
    all->addLayout(cards, 1);
    setLayout(all);

    connect(m_duels, &QComboBox::activated, this, [this](int entry) {
        if (entry != m_entry && mayAbandon())
            takeUp(entry);
        else
            refresh();
    });
    for (const QComboBox *box : {m_fighters[0], m_fighters[1], m_players})
        connect(box, &QComboBox::activated, this, &DuelPanel::changeSides);
    connect(openFile, &QPushButton::clicked, this, &DuelPanel::askForFile);
    connect(restart, &QPushButton::clicked, this, [this] {
        if (mayAbandon())
            start();
    });
    connect(printBooks, &QPushButton::clicked, this, &DuelPanel::print);
    connect(&m_printing, &Task::runningChanged, printBooks, &QWidget::setDisabled);
    for (const Task *task : {&m_opening, &m_printing})
        connect(task, &Task::failed, m_message, &MessageStrip::showText);
    connect(m_card, &DuelPlayCard::chosen, this, &DuelPanel::choose);
    connect(m_card, &DuelPlayCard::againAsked, this, &DuelPanel::start);
    connect(m_card, &DuelPlayCard::handedOver, this, [this] {
        m_isHandingOver = false;
        refresh();
    });

    Diagnostics diagnostics;
    for (const Path &path : shippedDuelPaths())
        list({path, loadDuel(path, diagnostics).value()});
    takeUp(placeOf(firstDuelPath()));
}

void DuelPanel::open(const Path &path)
{
    m_opening.start(
        [path](Task::Control &) {
            Diagnostics diagnostics;
            std::optional<DuelRules> duel = loadDuel(path, diagnostics);
            return std::pair(std::move(duel), diagnostics);
        },
        [this, path](const std::pair<std::optional<DuelRules>, Diagnostics> &loaded) {
            m_message->showErrors(loaded.second);
            if (loaded.first && mayAbandon()) {
                list({path, *loaded.first});
                takeUp(placeOf(path));
            }
        });
}

void DuelPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange && m_sitting)
        refresh();
    QWidget::changeEvent(event);
}

bool DuelPanel::mayAbandon()
{
    return m_sitting->turns().empty() || m_sitting->result() || userAgrees(this, tr("Abandon this duel?"));
}

int DuelPanel::placeOf(const Path &path) const
{
    const auto isSame = [&](const Entry &entry) { return entry.path == path; };
    return static_cast<int>(std::find_if(m_entries.begin(), m_entries.end(), isSame) - m_entries.begin());
}

void DuelPanel::list(Entry entry)
{
    const int index = placeOf(entry.path);
    if (index == std::ssize(m_entries)) {
        m_entries.emplace_back();
        m_duels->addItem({});
    }
    m_duels->setItemText(index, shown(entry.duel.name));
    m_duels->setItemData(index, asToolTip(toQt(entry.path.string())), Qt::ToolTipRole);
    m_entries[index] = std::move(entry);
}

void DuelPanel::takeUp(int entry)
{
    m_entry = entry;
    const DuelRules &duel = m_entries[entry].duel;
    m_duels->setToolTip(duel.description.empty() ? QString() : asToolTip(shown(duel.description)));
    for (const Side us : bothSides) {
        m_fighters[us]->clear();
        for (const Duellist &fighter : duel.fighters)
            m_fighters[us]->addItem(shown(fighter.name));
        m_fighters[us]->setCurrentIndex(firstPairOf(duel)[us]);
    }
    start();
}

void DuelPanel::changeSides()
{
    const bool isSame = m_players->currentIndex() == m_seating
        && m_sitting->books().fighters == PerSide<int>{m_fighters[0]->currentIndex(), m_fighters[1]->currentIndex()};
    if (!isSame && mayAbandon())
        start();
    else
        refresh();
}

void DuelPanel::start()
{
    const QVariant computer = m_players->currentData();
    m_seating = m_players->currentIndex();
    m_sitting.emplace(
        DuelBooks(m_entries[m_entry].duel, {m_fighters[0]->currentIndex(), m_fighters[1]->currentIndex()}),
        computer.isValid() ? std::optional(computer.toInt()) : std::nullopt, m_seed++);
    m_isHandingOver = false;
    refresh();
}

void DuelPanel::choose(int manoeuvre)
{
    m_sitting->choose(manoeuvre);
    m_isHandingOver = m_sitting->hasSealedChoice();
    refresh();
}

void DuelPanel::refresh()
{
    m_duels->setCurrentIndex(m_entry);
    m_players->setCurrentIndex(m_seating);
    for (const Side us : bothSides)
        m_fighters[us]->setCurrentIndex(m_sitting->books().fighters[us]);
    const PageNumber page = m_sitting->bout().page;
    m_page->showPage(m_sitting->books(), m_sitting->chooser(), page,
                     !m_sitting->turns().empty() && m_sitting->turns().back().reached == page);
    m_card->mirror(*m_sitting, m_isHandingOver);
}

void DuelPanel::askForFile()
{
    const QString name = QFileDialog::getOpenFileName(this, tr("Open a duel"), {}, tr("Duels (*.yaml *.yml)"));
    if (!name.isEmpty())
        open(name.toStdString());
}

void DuelPanel::print()
{
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose a folder for the books"));
    if (folder.isEmpty())
        return;
    const DuelPaths paths = duelPathsIn(folder.toStdString(), m_sitting->books());
    QStringList names;
    QStringList taken;
    for (const Path &path : {paths.books[0], paths.books[1], paths.tables}) {
        names << toQt(path.filename().string());
        if (std::error_code ignored; std::filesystem::exists(path, ignored))
            taken << names.back();
    }
    if (!taken.isEmpty() && !userAgrees(this, tr("Replace %1?").arg(listText(taken))))
        return;
    m_message->showText({});
    m_printing.start(
        [books = m_sitting->books(), paths](Task::Control &control) {
            const auto progress = [&](const QString &text, double share) { return control.goesOn(text, share); };
            Diagnostics diagnostics;
            printDuelBooks(books, paths, progress, diagnostics);
            return diagnostics;
        },
        [this, done = tr("Saved in %1: %2.").arg(folder, listText(names))](const Diagnostics &diagnostics) {
            diagnostics.hasErrors() ? m_message->showErrors(diagnostics) : m_message->showText(done);
        });
}

} // namespace acies
