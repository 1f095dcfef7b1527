// The base class of the Odds view's four studies: options on top, findings under them, and export.
#pragma once

#include "planner/document/battle_document.h"
#include "sim/study/study.h"
#include "viewer/widgets/notices.h"

#include <QSpinBox>

namespace acies::planner {

/// A copy of the document's state for a background job.
struct StudyInput {
    ConfigPtr config;
    Battle battle;
    PerSide<SourceLocation> places;
    Side side = 0;

    ScenarioPtr scenario(Diagnostics &diagnostics) const
    {
        return prepareScenario(config, battle, places, diagnostics);
    }
};

class StudyPanel : public QWidget {
    Q_OBJECT

public:
    enum class Format : std::uint8_t { Csv, JsonLines };

    virtual void run() = 0;
    /// The findings in an export format. The text is empty until a study has finished.
    const std::string &exported(Format format) const { return m_exports[static_cast<int>(format)]; }

Q_SIGNALS:
    void watchWanted(const acies::ScenarioPtr &scenario, acies::Seed seed);
    void diagnosticsReported(const acies::Diagnostics &diagnostics);

protected:
    StudyPanel(BattleDocument &document, const char *name, const QString &explanation);

    StudyInput studyInput() const
    {
        return {m_document.config(), m_document.battle(), m_document.places(), m_document.side()};
    }
    /// The runs of the current battle that Plan has fought, from seed 1 on.
    std::vector<Run> knownRuns() { return m_document.knownRunsOf(m_document.battle())->runs; }
    /// Adds a control to the row of options, before the Run button.
    void addOption(const QString &caption, QWidget *control);
    QSpinBox *addCount(const char *name, const QString &caption, int usual, int most);

    /// Creates and runs a study in the background. `present` fills in the findings at the end, and also from time to
    /// time during the run if `showPartial` is true.
    void runInBackground(const std::function<std::optional<Study>(Diagnostics &)> &make, bool showPartial,
                         const std::function<void(const Study &, const Tally &)> &present);
    /// Clears the findings and returns their layout, for a new study or for updated figures.
    QVBoxLayout &freshFindings();
    void setExports(std::string csv, std::string json);
    /// Returns a card with the odds, the spread of losses, and buttons to watch the notable runs.
    QWidget *oddsCard(const QString &title, const Study &study, const Tally &tally, int battle, Side us);

    BattleDocument &document() { return m_document; }
    viewer::Task &task() { return m_task; }

private:
    BattleDocument &m_document;
    viewer::Task m_task{this};
    QHBoxLayout *m_options = viewer::row({});
    QVBoxLayout *m_findings = viewer::column({}, 12);
    QLabel *m_stale = viewer::paragraph({}, "warning");
    std::array<std::string, 2> m_exports;
};

} // namespace acies::planner
