#include "app/desktop/help.h"

#include "planner/text/rulebook/rulebook.h"
#include "viewer/widgets/controls.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QTextBrowser>

namespace acies::app {

using namespace viewer;

namespace {

Chapter planningChapter()
{
    const BookTable gestures{
        {Words::tr("To"), Words::tr("On the map"), Words::tr("With the keyboard")},
        {Words::tr("Select a line"), Words::tr("Click its band"),
         Words::tr("Ctrl+Page Down or Up. Ctrl+R goes to its rules")},
        {Words::tr("Give an order"), Words::tr("Drag the gold arrow in front of a line"),
         Words::tr("“Add a rule”, and then Enter on any word of it")},
        {Words::tr("Change an order"), Words::tr("Drag its arrow's head, or right-click its number"),
         Words::tr("Enter on any word of the rule")},
        {Words::tr("Add a waypoint"), Words::tr("Hold Shift as you drop an arrow"), Words::tr("The rule's + button")},
        {Words::tr("Move a line"), Words::tr("Drag its band"), Words::tr("Alt and an arrow key")},
        {Words::tr("Set a line back"), Words::tr("Drag its band"), Words::tr("Alt+Shift+Down or Up")},
        {Words::tr("Widen or deepen a line"), Words::tr("Drag the handles at its ends and rear"),
         Words::tr("Alt+Shift+Right or Left")},
        {Words::tr("Split a line"), Words::tr("Right-click its band"), "Ctrl+L"},
        {Words::tr("Place troops"), Words::tr("Drag them from below the map"), Words::tr("Space on their button")},
        {Words::tr("Move the map"), Words::tr("Drag open ground, and turn the wheel"), "W, A, S, D, +, −"}};
    const BookTable drops{
        {Words::tr("Drop an arrow on"), Words::tr("The line will")},
        {Words::tr("The enemy"), Words::tr("Attack those troops, or skirmish with them if it has missiles")},
        {Words::tr("The end of the enemy's line"), Words::tr("Go round that end")},
        {Words::tr("The ground behind the enemy"), Words::tr("Ride round, and attack from behind")},
        {Words::tr("A hill, a wood, a landmark or open ground"), Words::tr("March there and hold it")},
        {Words::tr("A friendly line"), Words::tr("Keep station on it as it moves")},
        {Words::tr("The ground behind it"), Words::tr("Run back and re-form")}};
    return {Words::tr("How to plan"),
            {Prose{Words::tr(
                 "Nobody is in control once the battle starts. Each line follows the rules that you give it now.")},
             gestures, drops}};
}

void showChapter(QWidget &window, const Chapter &chapter)
{
    auto *dialog = new QDialog(&window);
    dialog->setObjectName("help");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(chapter.title);
    auto *text = named("helpText", chapter.title, new QTextBrowser);
    text->document()->setDefaultStyleSheet(
        "td, th { padding: 5px 12px 5px 0; text-align: left; } table { margin-top: 14px; }");
    text->document()->setDocumentMargin(14);
    text->setHtml(htmlOf(chapter));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setLayout(column({text, buttons}));
    dialog->layout()->setContentsMargins(12, 12, 12, 12);
    dialog->resize(QSize(820, 640).boundedTo(window.size()));
    dialog->show();
}

} // namespace

void addHelpMenu(QMenuBar &bar, planner::Workspace &workspace)
{
    QMenu *menu = bar.addMenu(Words::tr("&Help"));
    menu->setObjectName("helpMenu");
    QWidget *window = &workspace.window;
    menu->addAction(Words::tr("How to &plan"), QKeySequence::HelpContents, window,
                    [window] { showChapter(*window, planningChapter()); });
    menu->addAction(Words::tr("&Events and orders"), window,
                    [window] { showChapter(*window, planner::ordersChapter()); });
    menu->addAction(Words::tr("The &lessons"), window, [&workspace] { workspace.show("start"); });
    menu->addSeparator();
    menu->addAction(Words::tr("&About Acies"), window, [window] {
        QMessageBox::about(
            window, Words::tr("About Acies"),
            Words::tr(
                "Acies %1 plans and shows ancient and medieval battles. It is free software, under the MIT licence.")
                .arg(QApplication::applicationVersion()));
    });
}

} // namespace acies::app
