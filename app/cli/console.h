// The command line's two streams and its exit statuses.
#pragma once

#include "sim/files/interrupts.h"
#include "sim/model/diagnostic.h"

#include <QStringList>

#include <chrono>

namespace acies {

enum ExitStatus : int { Done = 0, Failed = 1, BadInput = 2 };

/// A line of results. Control characters in users' text cannot reach the terminal.
void print(const QString &line);
void printRaw(std::string_view line);
/// With no line end added.
void printBytes(std::string_view bytes);
/// With the columns lined up.
void printTable(const std::vector<QStringList> &rows);

/// Prints the diagnostics, and gives the status that they call for.
ExitStatus report(const Diagnostics &diagnostics);

void printError(const QString &line);
ExitStatus refuseUsage(const QString &reason);

/// From here on results go to standard error, because standard output is to hold a file alone.
void printResultsAsMessages();

/// Says so, for a command that has stopped short.
ExitStatus reportCancelled();

/// Shows how far long work has got, on standard error, once it has taken a moment.
class Progress {
public:
    Progress() { deferInterrupts(); }
    Progress(const Progress &) = delete;
    Progress &operator=(const Progress &) = delete;
    ~Progress() { clear(); }

    /// `describe` is called only when there is something to show. False once the user has interrupted.
    template <class Describe> bool update(Describe describe)
    {
        if (Clock::now() >= m_due)
            show(describe());
        return !wasInterrupted();
    }
    void clear();

private:
    using Clock = std::chrono::steady_clock;

    void show(const QString &text);

    Clock::time_point m_due = Clock::now() + std::chrono::seconds(1);
    qsizetype m_shown = 0;
};

} // namespace acies
