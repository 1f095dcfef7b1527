#include "planner/odds/panels.h"

#include "planner/text/studies.h"
#include "sim/base/limits.h"
#include "sim/formats/library.h"
#include "sim/study/entries.h"
#include "viewer/widgets/charts.h"

#include "planner/odds/standings_map.h"
#include <QFileDialog>

namespace acies::planner {

using namespace viewer;

namespace {

constexpr int isModRole = Qt::UserRole + 1;

Study carryingOn(Study study, std::vector<Run> known)
{
    study.known = std::move(known);
    return study;
}

} // namespace

OddsPanel::OddsPanel(BattleDocument &document)
    : StudyPanel(document, "odds",
                 tr("One battle can be won by luck. This runs your plan against the enemy's many times, each with "
                    "other luck.")),
      m_runs(addCount("runs", tr("Battles"), Seeds().count, limits::runs))
{
}

void OddsPanel::run()
{
    const auto make = [now = studyInput(), runs = m_runs->value(), known = knownRuns()](Diagnostics &diagnostics) {
        const ScenarioPtr scenario = now.scenario(diagnostics);
        return scenario ? std::optional(carryingOn(oddsStudy(scenario, {1, runs}), known)) : std::nullopt;
    };
    runInBackground(make, true, [this, us = document().side()](const Study &study, const Tally &tally) {
        const PerSide<General> &sides = study.scenarios[0]->battle.sides;
        freshFindings().addWidget(
            oddsCard(tr("“%1” against “%2”").arg(nameOf(sides[us].tactic), nameOf(sides[enemyOf(us)].tactic)), study,
                     tally, 0, us));
    });
}

ComparePanel::ComparePanel(BattleDocument &document)
    : StudyPanel(document, "compare",
                 tr("A is your current plan. B is another plan, or the same plan under a mod. Both are run with the "
                    "same random seeds."))
{
    m_rival->setObjectName("rival");
    m_rival->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_rival->setMinimumContentsLength(24);
    Diagnostics ignored;
    for (const Path &path : shippedPlanPaths())
        addRival(path, nameOf(loadTactic(path, nullptr, ignored).value_or(Tactic())), false);
    m_rival->setCurrentIndex(0);
    addOption(tr("B"), m_rival);
    for (const bool isMod : {false, true}) {
        QPushButton *choose = button(isMod ? "chooseMod" : "choosePlan", isMod ? tr("A mod…") : tr("A plan file…"));
        addOption({}, choose);
        connect(choose, &QPushButton::clicked, this, [this, isMod] {
            const QString name = isMod ? QFileDialog::getExistingDirectory(this, tr("A mod's folder"))
                                       : QFileDialog::getOpenFileName(this, tr("A plan"), {}, "*.yaml *.yml");
            if (!name.isEmpty())
                addRival(name.toStdString(),
                         (isMod ? tr("With the mod %1") : QString("%1")).arg(QFileInfo(name).fileName()), isMod);
        });
    }
    m_runs = addCount("runs", tr("Battles"), 300, limits::runs);
}

void ComparePanel::addRival(const Path &path, const QString &name, bool isMod)
{
    m_rival->addItem(name, toQt(path.string()));
    m_rival->setItemData(m_rival->count() - 1, isMod, isModRole);
    m_rival->setCurrentIndex(m_rival->count() - 1);
}

void ComparePanel::run()
{
    const auto make = [now = studyInput(), runs = m_runs->value(), known = knownRuns(),
                       path = Path(m_rival->currentData().toString().toStdString()),
                       isMod = m_rival->currentData(isModRole).toBool(),
                       name = m_rival->currentText()](Diagnostics &diagnostics) -> std::optional<Study> {
        StudyInput other = now;
        if (isMod) {
            other.config = withMod(*now.config, path, diagnostics);
            // The mod may have removed troops or ground that the battle names.
            if (other.config)
                fitsConfig(now.battle, *other.config, {path.string()}, diagnostics);
        } else {
            other.battle.sides[now.side].tactic = loadTactic(path, now.config.get(), diagnostics).value_or(Tactic());
        }
        if (diagnostics.hasErrors())
            return std::nullopt;
        const std::array scenarios{now.scenario(diagnostics), other.scenario(diagnostics)};
        if (diagnostics.hasErrors())
            return std::nullopt;
        return carryingOn(comparison(scenarios,
                                     {nameOf(now.battle.sides[now.side].tactic).toStdString(), name.toStdString()},
                                     now.side, {1, runs}),
                          known);
    };
    runInBackground(make, true, [this](const Study &study, const Tally &tally) {
        const Outline &outline = study.outline;
        QVBoxLayout &findings = freshFindings();
        QLabel *verdict = paragraph(differenceText(outline, tally), "subtitle");
        verdict->setObjectName("difference");
        findings.addWidget(panel("card", column({verdict}), {16, 12, 16, 12}));
        QHBoxLayout *both = row({}, 12);
        for (const int which : {0, 1})
            both->addWidget(oddsCard((which == 0 ? "A: " : "B: ") + translatedText(outline.entrants[which]), study,
                                     tally, which, outline.side),
                            1);
        findings.addLayout(both);
    });
}

TournamentPanel::TournamentPanel(BattleDocument &document)
    : StudyPanel(document, "tournament",
                 tr("Your plan and the shipped ones each fight all the others from both ends, with the same army on "
                    "both sides. A draw counts as half a win."))
{
    m_scope->setObjectName("scope");
    m_scope->addItems({tr("The shipped armies and fields"), tr("Your army on this field")});
    addOption(tr("With"), m_scope);
    m_runs = addCount("runs", tr("Battles for each pairing"), usualTournamentRuns, limits::runs);
}

void TournamentPanel::run()
{
    const auto make = [now = studyInput(), seeds = Seeds{1, m_runs->value()},
                       own = m_scope->currentIndex() == 1](Diagnostics &diagnostics) {
        TournamentEntries entries;
        entries.extraPlan = now.battle.sides[now.side].tactic;
        entries.extraPlan->name = tr("%1 (yours)").arg(nameOf(*entries.extraPlan)).toStdString();
        if (own)
            entries.onlyBattle = now.side == 0 ? now.battle : withSidesSwapped(now.battle);
        return loadTournament(now.config, {}, entries, seeds, diagnostics);
    };
    runInBackground(make, false, [this](const Study &study, const Tally &tally) { present(study.outline, tally); });
}

void TournamentPanel::present(const Outline &outline, const Tally &tally)
{
    const Standings standings = standingsOf(outline, tally);
    auto *army = named("army", tr("The army to show"), new QComboBox);
    army->addItem(tr("All armies"));
    for (std::size_t i = 0; i < outline.armies.size(); ++i)
        army->addItem(
            tr("%1 (best: %2)")
                .arg(translatedText(outline.armies[i]), translatedText(outline.entrants[standings.bestByArmy[i]])));
    QLabel *verdict = paragraph(championText(outline, standings), "subtitle");
    verdict->setObjectName("champion");
    QHBoxLayout *heading = row({verdict, army});
    heading->setStretch(0, 1);
    QVBoxLayout *chart = column({heatMapOf(outline, standings.overall)});
    QVBoxLayout *layout = column({});
    layout->addLayout(heading);
    layout->addLayout(chart);
    freshFindings().addWidget(panel("card", layout, {16, 14, 16, 14}));
    connect(army, &QComboBox::activated, chart, [=](int index) {
        clearLayout(*chart);
        chart->addWidget(heatMapOf(outline, index == 0 ? standings.overall : standings.byArmy[index - 1]));
    });
}

} // namespace acies::planner
