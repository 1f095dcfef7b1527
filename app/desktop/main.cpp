// acies: opens the window on the files that it is given.
#include "app/desktop/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>

int main(int argc, char **argv)
{
    using namespace acies;
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Acies");
    QApplication::setApplicationDisplayName("Acies");
    QApplication::setApplicationVersion(ACIES_VERSION);
    QApplication::setWindowIcon(QIcon(":/icons/acies.svg"));

    QCommandLineParser parser;
    parser.setApplicationDescription(MainWindow::tr("Plan an ancient or medieval battle, and watch it."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"config", MainWindow::tr("Lay a mod over the shipped config."), "DIR"});
    parser.addPositionalArgument("files", MainWindow::tr("Battles, tactics, armies, mods or replays."), "[FILE...]");
    parser.process(application);
    const auto pathsOf = [](const QStringList &names) {
        std::vector<Path> paths;
        for (const QString &name : names)
            paths.emplace_back(name.toStdString());
        return paths;
    };

    applyTheme(theme());
    MainWindow window(pathsOf(parser.values("config")));
    window.resize(QSize(1440, 900).boundedTo(window.screen()->availableSize()));
    window.show();
    window.openFiles(pathsOf(parser.positionalArguments()));
    return QApplication::exec();
}
