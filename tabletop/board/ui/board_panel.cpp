#include "tabletop/board/ui/board_panel.h"

#include "tabletop/board/text/move_text.h"
#include "tabletop/board/ui/board_canvas.h"
#include "tabletop/board/ui/event_list.h"
#include "tabletop/board/ui/graph_panel.h"
#include "tabletop/board/ui/move_slider.h"
#include "tabletop/board/ui/rules_text.h"
#include "tabletop/board/ui/series_panel.h"
#include "tabletop/board/ui/turn_panel.h"

#include <QFileDialog>
#include <QMenu>
#include <QPointer>
#include <QStackedWidget>
#include <QTabBar>

namespace acies::tabletop {

using namespace viewer;

namespace {

QFrame *tabbedCard(const char *name, const QString &purpose, std::initializer_list<std::pair<QString, QWidget *>> pages,
                   QWidget *corner)
{
    auto *tabs = named(name, purpose, new QTabBar);
    tabs->setUsesScrollButtons(false);
    auto *stack = new QStackedWidget;
    for (const auto &[title, page] : pages) {
        tabs->addTab(title);
        stack->addWidget(page);
    }
    QObject::connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    QVBoxLayout *layout = column({panel("tabs", row({tabs, nullptr, corner}), {8, 0, 5, 1}), stack}, 0);
    layout->setStretch(1, 1);
    return panel("card", layout, {1, 1, 1, 6});
}

QString shippedTitle(const Path &path)
{
    Diagnostics diagnostics;
    board::RulesErrors errors;
    return titleOf(*board::compileRules(readText(path, diagnostics).value(), errors));
}

} // namespace

BoardPanel::BoardPanel(BoardGameDocument &gameDocument, planner::DocumentSaver &saver)
    : m_document(gameDocument), m_saver(saver)
{
    auto *canvas = new BoardCanvas(gameDocument, m_selection);
    QFrame *viewTabs = tabbedCard("stageTabs", tr("What is shown"),
                                  {{tr("Board"), canvas},
                                   {tr("Flow graph"), new GraphPanel(gameDocument)},
                                   {tr("Rules"), new RulesText(gameDocument)},
                                   {tr("Wins", "a tab"), new SeriesPanel(gameDocument)}},
                                  makeGameMenu());
    QFrame *side = panel("card", column({new TurnPanel(gameDocument, m_selection)}), {1, 1, 1, 6});
    side->setFixedWidth(320);
    QLabel *heading = label(tr("HISTORY"), "heading");
    heading->setContentsMargins(10, 0, 0, 0);
    QFrame *eventCard = panel("card", column({heading, new EventList(gameDocument)}, 6), {4, 6, 4, 6});
    eventCard->setFixedWidth(250);
    QVBoxLayout *left = column({makePlaybackBar()}, 10);
    left->insertLayout(0, row({eventCard, viewTabs}, 10), 1);
    QHBoxLayout *layout = row({side}, 10);
    layout->insertLayout(0, left, 1);
    layout->setContentsMargins(0, 8, 0, 0);
    setLayout(layout);
    setFocusProxy(canvas);
}

QPushButton *BoardPanel::makeGameMenu()
{
    QPushButton *opener = menuButton("newGame");
    opener->setText(tr("New game"));
    QMenu *menu = opener->menu();
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        menu->addAction(tr("Restart this game"), this, [this] {
            if (mayDrop())
                m_document.restart();
        });
        if (const Path origin = m_document.origin(); !isShipped(origin))
            menu->addAction(asCaption(tr("Read %1 again").arg(toQt(origin.filename().string()))), this,
                            [this, origin] { open(origin); });
        menu->addSeparator();
        for (const Path &path : board::shippedRulesPaths())
            menu->addAction(asCaption(shippedTitle(path)), this, [this, path] { open(path); });
        menu->addSeparator();
        menu->addAction(tr("From a file…"), this, [this] {
            const QString name = QFileDialog::getOpenFileName(
                this, tr("Open"), {}, tr("Rules and saved games (*.rules *.game);;All files (*)"));
            if (!name.isEmpty())
                open(name.toStdString());
        });
    });
    return opener;
}

QWidget *BoardPanel::makePlaybackBar()
{
    auto *slider = new MoveSlider(m_document);
    QHBoxLayout *layout = row({});
    const auto addButton = [&](const char *name, const char *icon, const QString &help,
                               QAbstractSlider::SliderAction action) {
        QToolButton *made = iconButton(name, icon, help);
        made->setAutoRepeat(true);
        connect(made, &QToolButton::clicked, slider, [slider, action] { slider->triggerAction(action); });
        layout->addWidget(made);
    };
    addButton("firstMove", "previous", tr("To the start"), QAbstractSlider::SliderToMinimum);
    addButton("moveBack", "step_back", tr("One move back"), QAbstractSlider::SliderSingleStepSub);
    addButton("moveOn", "step", tr("One move forward"), QAbstractSlider::SliderSingleStepAdd);
    addButton("lastMove", "next", tr("To the latest move"), QAbstractSlider::SliderToMaximum);
    QLabel *count = label({}, "strong");
    count->setObjectName("moveCount");
    count->setMinimumWidth(64);
    count->setAlignment(Qt::AlignCenter);
    auto *summary = withRole("muted", new ElidedLabel);
    summary->setObjectName("moveSummary");
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(count);
    layout->addWidget(slider, 1);
    layout->addWidget(summary, 1);
    const auto updateLabels = [this, count, summary] {
        count->setText(countText(m_document.shownMove()) + " / " + countText(m_document.game().lastMove()));
        summary->setText(moveSummary(m_document.game(), m_document.shownMove()));
        summary->setToolTip(asToolTip(summary->text()));
    };
    updateLabels();
    connect(&m_document, &BoardGameDocument::changed, count, updateLabels);
    return panel("card", layout, {10, 8, 12, 8});
}

QString BoardPanel::title() const
{
    const QString name = titleOf(m_document.rules());
    return m_document.isModified() ? tr("%1 (not saved)").arg(name) : name;
}

void BoardPanel::open(const Path &path)
{
    // A change of language may replace this panel before the file has been read.
    m_document.open(path, [self = QPointer(this)] { return self && self->mayDrop(); });
}

bool BoardPanel::mayDrop()
{
    const bool wasThinking = m_document.thinking().isRunning();
    if (!m_document.isModified())
        return true;
    m_document.stopComputer();
    const bool may = m_saver.mayDrop(m_document);
    if (!may && wasThinking)
        m_document.resumeComputer();
    return may;
}

} // namespace acies::tabletop
