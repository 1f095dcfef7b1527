#include "app/desktop/main_window.h"

#include "app/desktop/pages.h"
#include "app/desktop/recovery_offer.h"
#include "viewer/widgets/tab_order.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QSplitter>

namespace acies::app {

using namespace viewer;

namespace {

std::vector<Path> localFilesIn(const QMimeData &data)
{
    std::vector<Path> paths;
    for (const QUrl &url : data.urls())
        if (url.isLocalFile())
            paths.emplace_back(url.toLocalFile().toStdString());
    return paths;
}

} // namespace

MainWindow::MainWindow(planner::UserSettings &userSettings, std::vector<Path> mods)
    : m_workspace(*this, userSettings, std::move(mods))
{
    addPages(m_workspace);
    buildWidgets();
}

MainWindow::~MainWindow() { destroyWidgets(); }

/// Each connection from the workspace has one of the new widgets as its context, so it ends with them.
void MainWindow::buildWidgets()
{
    // A window keeps the locale that it was created with. Without this, the new spin boxes would inherit the old one.
    setLocale(QLocale());
    m_top = new TopBar;
    m_messages = new MessageStrip;
    m_guidance = paragraph({}, "warning");
    m_guidance->setObjectName("lessonStrip");
    m_modErrors = new planner::ModErrors(m_workspace.config);
    m_views = new QStackedWidget;
    auto *fileNotice = new MessageStrip("fileNotice");
    auto *recoveryNotice = new MessageStrip("recoveryNotice");
    QVBoxLayout *body = column({makeRecoveryOffer(m_workspace), m_messages, fileNotice, recoveryNotice, m_modErrors,
                                new ProgressStrip(m_workspace.task), m_guidance},
                               8);
    body->addWidget(m_views, 1);
    body->setContentsMargins(12, 10, 12, 10);
    QVBoxLayout *layout = column({m_top}, 0);
    layout->addLayout(body, 1);
    setCentralWidget(panel("", layout, {}));
    fileNotice->showText(m_workspace.saver.notice());
    buildMenus();

    connect(&m_workspace.saver, &planner::DocumentSaver::noticeChanged, fileNotice, &MessageStrip::showText);
    connect(&m_workspace.recovery, &planner::Recovery::errorChanged, recoveryNotice, &MessageStrip::showText);
    connect(&m_workspace, &planner::Workspace::diagnosticsReported, m_messages, &MessageStrip::showErrors);
    connect(&m_workspace, &planner::Workspace::textReported, m_messages, &MessageStrip::showText);
    connect(&m_workspace, &planner::Workspace::changed, m_top, [this] { refresh(); });
    for (const auto &owner : m_workspace.pages()) {
        planner::Page *page = owner.get();
        connect(page, &planner::Page::built, m_top, [this](QWidget *view) { adoptView(view); });
        connect(page, &planner::Page::changed, m_top, [this] { refresh(); });
    }
    connect(&m_top->tabs(), &QTabBar::currentChanged, m_top,
            [this](int index) { m_workspace.show(m_workspace.pages().at(index)->id()); });
    refresh();
}

/// The views refer to the workspace, so they must be destroyed before it.
void MainWindow::destroyWidgets()
{
    m_workspace.task.cancel();
    m_workspace.disconnect(m_top);
    for (const auto &page : m_workspace.pages())
        page->disconnect(m_top);
    m_top->tabs().disconnect(m_top);
    for (const QAction *menu : menuBar()->actions())
        delete menu->menu();
    delete takeCentralWidget();
}

void MainWindow::changeLanguage(Language language)
{
    m_workspace.commitPendingEdit();
    m_workspace.userSettings.settings().setValue("language", toQt(idOf(language)));
    rememberLayout();
    destroyWidgets();
    setLanguage(language);
    buildWidgets();
}

void MainWindow::adoptView(QWidget *view)
{
    m_views->addWidget(view);
    QSettings &settings = m_workspace.userSettings.settings();
    for (QSplitter *splitter : view->findChildren<QSplitter *>())
        if (!splitter->objectName().isEmpty())
            splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
}

void MainWindow::rememberLayout()
{
    QSettings &settings = m_workspace.userSettings.settings();
    settings.setValue("layout/window", saveGeometry());
    for (const QSplitter *splitter : findChildren<QSplitter *>())
        if (!splitter->objectName().isEmpty())
            settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
}

void MainWindow::refresh()
{
    if (m_isRefreshing) // Building a view may make a document emit `changed`.
        return;
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    if (const planner::Page *own = m_workspace.playersPage();
        own != nullptr && !m_workspace.mayShow(m_workspace.currentPage()))
        m_workspace.show(own->id());
    planner::Page &page = m_workspace.currentPage();
    std::vector<bool> enabled;
    for (const auto &each : m_workspace.pages())
        enabled.push_back(m_workspace.mayShow(*each));
    m_top->showTabs(enabled, m_workspace.currentIndex());

    // Until the window is shown, the command line may still choose another view to start with.
    if (isVisible() && (!page.isBuilt() || m_views->currentWidget() != &page.widget())) {
        m_views->setCurrentWidget(&page.widget());
        if (!m_top->tabs().hasFocus())
            page.widget().setFocus();
    }
    QStringList parts = page.title();
    parts.removeAll(QString(""));
    m_top->setTitle(parts.join(" • "));
    setWindowTitle(parts.value(0).simplified());
    showIfAny(m_guidance, page.guidance());
    setAcceptDrops(m_workspace.playersPage() == nullptr);
    refreshMenus();
}

bool MainWindow::focusNextPrevChild(bool next) { return focusNextInLayoutOrder(*centralWidget(), next); }

void MainWindow::showEvent(QShowEvent * /*event*/) { refresh(); }

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_workspace.commitPendingEdit();
    event->setAccepted(
        m_closesWithoutAsking
        || (m_workspace.confirmDiscard() && std::ranges::all_of(m_workspace.pages(), &planner::Page::confirmLeave)));
    rememberLayout();
}

void MainWindow::closeWithoutAsking()
{
    m_workspace.commitPendingEdit();
    m_workspace.recovery.keepForNextRun();
    m_closesWithoutAsking = true;
    close();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localFilesIn(*event->mimeData()).empty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // The drop must count as a copy, or the file manager may treat it as a move and delete the files.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_workspace.opener.openFiles(localFilesIn(*event->mimeData()));
}

} // namespace acies::app
