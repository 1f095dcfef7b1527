// The entry point of acies. It opens the main window with the files named on the command line.
#include "app/desktop/screenshot.h"
#include "sim/io/interrupts.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QScreen>
#include <QStandardPaths>

#include <iostream>

namespace acies::app {

using namespace viewer;

namespace {

void addOptionsTo(QCommandLineParser &parser)
{
    parser.setApplicationDescription(Words::tr("Plan an ancient or medieval battle, and watch it."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "files", Words::tr("Battles, tactics, armies, mods, replays, playtests or tabletop games."), "[FILE...]");
    parser.addOptions(
        {{"config", Words::tr("Apply a mod to the shipped config."), "DIR"},
         {"theme", Words::tr("light or dark; by default, the desktop's theme."), "NAME"},
         {"language", Words::tr("en or pt; by default, the desktop's language."), "NAME"},
         {"view", Words::tr("For a screenshot: the view to show, such as plan, watch or odds."), "NAME"},
         {"size", Words::tr("The window's size, as in 1440x900."), "WxH"},
         {"screenshot", Words::tr("Write the window to a PNG file and exit. It needs no display."), "OUT"},
         {"film", Words::tr("Write the battle's showing to an .mp4 or .html file and exit. It needs no display."),
          "OUT"},
         {"quick", Words::tr("For a film: the quick showing.")},
         {"showing", Words::tr("For a screenshot: the time in a first, directed showing, in seconds."), "S"},
         {"at", Words::tr("For a screenshot: the time, in seconds."), "S"},
         {"select", Words::tr("For a screenshot: the id of the block to select."), "ID"},
         {"across", Words::tr("For a screenshot: the width of field to show, in metres."), "M"},
         {"panel", Words::tr("For a screenshot: contingent, story, debrief, notes or why."), "NAME"}});
}

[[noreturn]] void throwBadOption(const QString &option, const QString &wanted)
{
    throw std::invalid_argument(Words::tr("--%1 needs %2").arg(option, wanted).toStdString());
}

std::optional<double> numberOf(const QCommandLineParser &parser, const QString &option, double least)
{
    constexpr double most = 1e6;
    bool isNumber = false;
    const double value = parser.value(option).toDouble(&isNumber);
    if (parser.isSet(option) && !(isNumber && value >= least && value <= most))
        throwBadOption(
            option,
            Words::tr("a number from %1 to %2").arg(countText(std::lround(least)), countText(std::lround(most))));
    return parser.isSet(option) ? std::optional(value) : std::nullopt;
}

/// Returns the index in `words` of the option's value. Without the option it uses the saved setting, or returns -1.
int choiceOf(const QCommandLineParser &parser, const QString &option, const QStringList &words,
             planner::UserSettings &userSettings)
{
    if (parser.isSet(option) && !words.contains(parser.value(option)))
        throwBadOption(option, Words::tr("one of %1").arg(words.join(", ")));
    return static_cast<int>(
        words.indexOf(parser.isSet(option) ? parser.value(option) : userSettings.settings().value(option).toString()));
}

QSize sizeOf(const QCommandLineParser &parser, QSize usual)
{
    const QSize size(parser.value("size").section('x', 0, 0).toInt(), parser.value("size").section('x', 1).toInt());
    if (parser.isSet("size")
        && (std::min(size.width(), size.height()) < 300 || std::max(size.width(), size.height()) > 8000))
        throwBadOption("size", Words::tr("a width and a height from 300 to 8000, as in 1440x900"));
    return parser.isSet("size") ? size : usual;
}

std::vector<Path> pathsOf(const QStringList &names)
{
    std::vector<Path> paths;
    for (const QString &name : names)
        paths.emplace_back(name.toStdString());
    return paths;
}

/// Runs the event loop until the user closes the window or a signal arrives, as when the terminal or session closes.
int runWindow(MainWindow &window)
{
    deferInterrupts();
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &window, [&] {
        if (!wasInterrupted())
            return;
        watch.stop();
        window.closeWithoutAsking();
        std::cerr << Words::tr("Stopped by a signal. Any unsaved work will be offered at the next start.").toStdString()
                  << '\n';
        QApplication::exit(1);
    });
    watch.start(200);
    const int status = QApplication::exec();
    return wasInterrupted() ? 1 : status;
}

int run(int &argc, char **argv)
{
    // The arguments are read before Qt starts, since they say whether a display is needed.
    QStringList arguments;
    for (const char *argument : std::span(argv, argc))
        arguments << QString::fromLocal8Bit(argument);
    QCommandLineParser parser;
    addOptionsTo(parser);
    if (!parser.parse(arguments))
        throw std::invalid_argument(parser.errorText().toStdString());
    const bool windowless = parser.isSet("screenshot") || parser.isSet("film") || parser.isSet("help")
        || parser.isSet("help-all") || parser.isSet("version");
    if (windowless) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QLoggingCategory::setFilterRules("default.warning=false"); // Hides warnings about having no real display.
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Acies");
    QApplication::setApplicationDisplayName("Acies");
    QApplication::setApplicationVersion(ACIES_VERSION);
    QApplication::setDesktopFileName("acies");
    QApplication::setWindowIcon(QIcon(":/icons/acies.svg"));
    parser.process(arguments);

    // A screenshot depends on its arguments alone, and does not change the user's settings.
    const ScratchFolder scratch;
    planner::UserSettings userSettings(windowless ? toQt(scratch.path().string())
                                                  : QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    const int language = choiceOf(parser, "language", {"en", "pt"}, userSettings);
    setLanguage(language >= 0 ? static_cast<Language>(language) : windowless ? Language::English : desktopLanguage());
    const int colours = choiceOf(parser, "theme", {"light", "dark"}, userSettings);
    applyTheme(colours < 0 ? theme() : colours == 0 ? lightTheme() : darkTheme());
    MainWindow window(userSettings, pathsOf(parser.values("config")));
    QStringList views;
    for (const auto &page : window.workspace().pages())
        views << page->id();
    const int view = choiceOf(parser, "view", views, userSettings);
    const QString film = parser.value("film");
    if (parser.isSet("film") && !film.endsWith(".mp4") && !film.endsWith(".html"))
        throwBadOption("film", Words::tr("a name that ends in .mp4 or .html"));
    const ScreenshotRequest request{
        (film.isEmpty() ? parser.value("screenshot") : film).toStdString(),
        numberOf(parser, "at", 0),
        static_cast<BlockId>(numberOf(parser, "select", 0).value_or(noBlock)),
        numberOf(parser, "across", 50),
        static_cast<WatchView::Panel>(
            std::max(0, choiceOf(parser, "panel", {"contingent", "story", "debrief", "notes", "why"}, userSettings))),
        view >= 0 ? std::optional(views[view]) : std::nullopt,
        numberOf(parser, "showing", 0),
        !film.isEmpty(),
        parser.isSet("quick")};

    const QSize usual(1440, 900);
    window.resize(sizeOf(parser, windowless ? usual : usual.boundedTo(window.screen()->availableSize())));
    if (!parser.isSet("size"))
        window.restoreGeometry(userSettings.settings().value("layout/window").toByteArray());
    if (windowless || !parser.positionalArguments().isEmpty())
        window.workspace().show("plan");
    window.show();
    window.workspace().opener.openFiles(pathsOf(parser.positionalArguments()));
    return windowless ? takeScreenshot(window, request) : runWindow(window);
}

} // namespace
} // namespace acies::app

int main(int argc, char **argv)
{
    try {
        acies::handleSignals();
        return acies::app::run(argc, argv);
    } catch (const std::exception &error) {
        std::cerr << "acies: error: " << error.what() << '\n';
        return dynamic_cast<const std::invalid_argument *>(&error) != nullptr ? 2 : 1;
    }
}
