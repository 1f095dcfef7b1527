// The button that writes a report, with its progress beside it.
#pragma once

#include "playtest/ui/lobby/client_session.h"
#include "viewer/widgets/task.h"

namespace acies::playtest {

class ReportWriter : public QWidget {
    Q_OBJECT

public:
    /// `records` returns the records to report on, or none if the user has cancelled.
    ReportWriter(const char *name, const QString &text, std::function<std::vector<Path>()> records,
                 viewer::MessageStrip &messages);

private:
    void write();

    std::function<std::vector<Path>()> m_records;
    viewer::MessageStrip &m_messages;
    viewer::Task m_task{this};
};

/// Returns an empty widget unless the session hosts a game that is recorded.
QWidget *makeReportButton(ClientSession &session);

} // namespace acies::playtest
