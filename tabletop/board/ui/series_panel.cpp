#include "tabletop/board/ui/series_panel.h"

#include "sim/study/runs.h"
#include "tabletop/board/text/error_text.h"
#include "tabletop/board/text/series_text.h"
#include "viewer/widgets/notices.h"
#include "viewer/widgets/number_box.h"

namespace acies::tabletop {

using namespace viewer;

SeriesPanel::SeriesPanel(const BoardGameDocument &gameDocument)
{
    auto *games = named("games", tr("Games"), new IntegerBox);
    games->setRange(1, 10'000);
    games->setValue(20);
    QPushButton *start = button("playSeries", tr("Play them"), "primary");
    QLabel *result = named("seriesResult", {}, paragraph({}, "strong"));
    QVBoxLayout *layout = column(
        {paragraph(tr("The computer plays every side, quickly, and counts the wins. Your own game stays as it is."),
                   "muted"),
         new ProgressStrip(m_task), result, nullptr},
        12);
    layout->insertLayout(1, row({label(tr("Games")), games, start, nullptr}));
    layout->setContentsMargins(16, 16, 16, 16);
    setLayout(layout);

    connect(&gameDocument, &BoardGameDocument::gameStarted, this, [this, result] {
        m_task.cancel();
        result->clear();
    });
    connect(start, &QPushButton::clicked, this, [=, this, &gameDocument] {
        const board::GameRulesPtr rules = gameDocument.game().sharedRules();
        const auto work = [rules, series = board::Series{games->value()}](Task::Control &control) {
            control.report(tr("Playing…"), 0);
            return playSeries(
                rules, series, defaultJobs(), [&](double share) { control.report(tr("Playing…"), share); },
                [&] { return control.isCancelled(); });
        };
        result->clear();
        m_task.start(work, [rules, result](const board::SeriesTally &tally) {
            result->setText(seriesLines(*rules, tally).join('\n')
                            + (tally.error ? '\n' + rulesErrorText(*tally.error) : QString()));
        });
    });
}

} // namespace acies::tabletop
