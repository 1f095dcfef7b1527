#include "playtest/ui/lobby/report_writer.h"

#include "playtest/text/playtest_report.h"
#include "sim/study/runs.h"
#include "viewer/text/words.h"

#include <QFileDialog>

namespace acies::playtest {

using namespace viewer;

ReportWriter::ReportWriter(const char *name, const QString &text, std::function<std::vector<Path>()> records,
                           MessageStrip &messages)
    : m_records(std::move(records)), m_messages(messages)
{
    QPushButton *start = button(name, text, "chip");
    setLayout(row({start}));
    connect(start, &QPushButton::clicked, this, [this] { m_task.isRunning() ? m_task.cancel() : write(); });
    connect(&m_task, &Task::progressed, start,
            [start](const QString &, double share) { start->setText(tr("Cancel (%1)").arg(percentText(share))); });
    connect(&m_task, &Task::runningChanged, start,
            [start, text](bool isRunning) { start->setText(isRunning ? tr("Cancel") : text); });
    connect(&m_task, &Task::failed, this, [this](const QString &reason) { m_messages.showText(reason); });
}

void ReportWriter::write()
{
    const std::vector<Path> records = m_records();
    const QString parent = records.empty()
        ? QString()
        : QFileDialog::getExistingDirectory(this, tr("Where to put the report's folder"),
                                            toQt(records.front().parent_path().string()));
    if (parent.isEmpty())
        return;
    using Written = std::pair<std::vector<Path>, Diagnostics>;
    const Path folder = Path(parent.toStdString())
        / (records.front().stem().string() + (records.size() > 1 ? "-joint-report" : "-report"));
    const auto work = [records, folder](Task::Control &control) {
        Written written;
        const auto keepGoing = [&](double share) { return control.reportAndContinue({}, share); };
        written.first = writePlaytestReport(records, folder, defaultJobs(), keepGoing, written.second);
        return written;
    };
    m_task.start(work, [this, folder](const Written &written) {
        m_messages.showErrors(written.second);
        if (!written.first.empty())
            m_messages.showText(tr("The report is in %1, with its tables for spreadsheets beside it.")
                                    .arg(toQt((folder / "report.html").string())));
    });
}

QWidget *makeReportButton(ClientSession &session)
{
    if (!session.record())
        return new QWidget;
    return new ReportWriter(
        "writeReport", ReportWriter::tr("Write the report…"),
        [record = *session.record()] { return std::vector{record}; }, session.messages());
}

} // namespace acies::playtest
