#include "playtest/ui/editor/playtest_forms.h"

#include "planner/controls/form.h"
#include "playtest/text/plan_words.h"
#include "viewer/widgets/number_box.h"

#include <QFileDialog>
#include <QMenu>

namespace acies::playtest {

using namespace viewer;
using planner::captioned;

namespace {

QLineEdit *lineFor(const char *name, const QString &title, std::string &value,
                   const std::function<void()> &changed = {})
{
    auto *line = named(name, title, new QLineEdit(toQt(value)));
    QObject::connect(line, &QLineEdit::textEdited, line, [&value, changed](const QString &text) {
        value = text.toStdString();
        if (changed)
            changed();
    });
    return line;
}

QPlainTextEdit *areaFor(const char *name, const QString &title, const QString &text,
                        const std::function<void(const QString &)> &take)
{
    auto *area = named(name, title, new QPlainTextEdit(text));
    area->setTabChangesFocus(true);
    area->setMinimumHeight(70);
    QObject::connect(area, &QPlainTextEdit::textChanged, area, [area, take] { take(area->toPlainText()); });
    return area;
}

QPlainTextEdit *areaFor(const char *name, const QString &title, std::string &value)
{
    return areaFor(name, title, toQt(value), [&value](const QString &text) { value = text.toStdString(); });
}

QSpinBox *numberFor(const char *name, const QString &title, int value, int most, const std::function<void(int)> &take)
{
    auto *box = named(name, title, new IntegerBox);
    box->setRange(1, most);
    box->setValue(value);
    QObject::connect(box, &QSpinBox::valueChanged, box, take);
    return box;
}

QComboBox *choiceFor(const char *name, const QString &title, const QStringList &items, int index,
                     const std::function<void(int)> &take)
{
    auto *box = named(name, title, new QComboBox);
    box->addItems(items);
    box->setCurrentIndex(index);
    QObject::connect(box, &QComboBox::activated, box, take);
    return box;
}

/// A check box for each value of an enum, which is in `chosen` while it is checked.
template <class Enum>
QWidget *checksFor(const QString &title, std::vector<Enum> &chosen, const std::function<QString(Enum)> &textOf)
{
    QVBoxLayout *layout = column({}, 4);
    for (const Enum value : valuesOf<Enum>()) {
        auto *box = named(std::string(idOf(value)).c_str(), textOf(value), new QCheckBox(textOf(value)));
        box->setChecked(std::ranges::count(chosen, value) > 0);
        QObject::connect(box, &QCheckBox::toggled, box, [&chosen, value](bool isChecked) {
            std::erase(chosen, value);
            if (isChecked)
                chosen.push_back(value);
        });
        layout->addWidget(box);
    }
    return named("", title, panel("", layout, {}));
}

/// A button's accessible name follows its caption, so a form takes its title from a frame round it.
QWidget *titled(const QString &title, QPushButton *inner)
{
    inner->setAutoDefault(false);
    return named("", title, panel("", row({inner}), {}));
}

QString fileLabel(const std::string &path) { return QDir(toQt(path)).dirName(); }

QString questionsText(const std::vector<SurveyQuestion> &questions)
{
    QStringList lines;
    for (const SurveyQuestion &question : questions) {
        lines << toQt(question.text).simplified();
        for (const std::string &choice : question.choices)
            lines << "- " + toQt(choice).simplified();
    }
    return lines.join('\n');
}

std::vector<SurveyQuestion> questionsIn(const QString &text)
{
    std::vector<SurveyQuestion> questions;
    for (const QString &typed : text.split('\n'))
        if (const QString line = typed.trimmed(); line.startsWith('-') && !questions.empty())
            questions.back().choices.push_back(line.mid(1).trimmed().toStdString());
        else if (!line.isEmpty())
            questions.push_back({line.toStdString(), {}});
    return questions;
}

/// A change of scheme starts from a minute for each time that the scheme needs.
QLayout *pacingForm(Pacing &pacing, const std::function<void()> &schemeChanged = {})
{
    const auto timeOf = [&pacing]() -> std::optional<float> & {
        return pacing.scheme == PacingScheme::Paced ? pacing.periodSeconds : pacing.waitSeconds;
    };
    QSpinBox *seconds = numberFor("seconds", Words::tr("Seconds"), qRound(timeOf().value_or(60)), limits::duration,
                                  [timeOf](int value) { timeOf() = static_cast<float>(value); });
    seconds->setEnabled(timeOf().has_value());
    const auto take = [=, &pacing](int index) {
        pacing = {static_cast<PacingScheme>(index), {}, {}, {}};
        seconds->setEnabled(pacing.scheme == PacingScheme::Paced || pacing.scheme == PacingScheme::ForcedDelay);
        if (seconds->isEnabled())
            timeOf() = static_cast<float>(seconds->value());
        if (schemeChanged)
            schemeChanged();
    };
    const QStringList schemes{Words::tr("At any time"), Words::tr("Once in a period"), Words::tr("In turns"),
                              Words::tr("In turns, after a wait")};
    return captioned(
        {choiceFor("scheme", Words::tr("Plans go in"), schemes, static_cast<int>(pacing.scheme), take), seconds});
}

QWidget *stepDetails(PlaytestStep &step)
{
    constexpr int mostRounds = 1000;
    QVBoxLayout *layout = column({});
    if (step.kind == StepKind::Plan) {
        layout->addLayout(captioned({numberFor("rounds", Words::tr("Tries"), step.rounds, mostRounds,
                                               [&step](int rounds) { step.rounds = rounds; })}));
        layout->addLayout(pacingForm(step.pacing));
    } else if (step.kind == StepKind::Survey) {
        layout->addWidget(paragraph(
            Words::tr("Write one question on each line. Under it, start each of its choices with a dash."), "muted"));
        layout->addWidget(areaFor("questions", Words::tr("Questions"), questionsText(step.questions),
                                  [&step](const QString &text) { step.questions = questionsIn(text); }));
    }
    for (MatchSettings &match : step.matches) {
        const auto team = [&](const char *name, const QString &title, Side us) {
            return numberFor(name, title, match.teams[us].players, 3,
                             [&match, us](int players) { match.teams[us].players = players; });
        };
        layout->addLayout(
            captioned({team("firstTeam", Words::tr("First side's players"), 0),
                       team("secondTeam", Words::tr("Second side's players"), 1),
                       numberFor("rounds", Words::tr("Battles"), match.rounds, mostRounds,
                                 [&match](int rounds) { match.rounds = rounds; }),
                       choiceFor("localViews", Words::tr("A commander sees"),
                                 {Words::tr("The whole field"), Words::tr("Only their own part")},
                                 match.localViews ? 1 : 0, [&match](int index) { match.localViews = index == 1; })}));
        layout->addLayout(pacingForm(
            match.pacing, [&match] { match.teams[0].periodSeconds = match.teams[1].periodSeconds = std::nullopt; }));
    }
    return panel("", layout, {});
}

} // namespace

QString stepKindText(StepKind kind)
{
    switch (kind) {
    case StepKind::Read: return Words::tr("Read the briefing");
    case StepKind::Watch: return Words::tr("Watch the battle");
    case StepKind::Plan: return Words::tr("Make a plan");
    case StepKind::Match: return Words::tr("Play a match");
    case StepKind::Survey: break;
    }
    return Words::tr("Answer questions");
}

QWidget *playtestForm(Playtest &playtest, const std::function<void()> &renamed)
{
    QPushButton *battle = button("battle", {});
    setCaption(battle, fileLabel(playtest.battle), 380);
    QObject::connect(battle, &QPushButton::clicked, battle, [battle, &playtest] {
        if (const QString name = QFileDialog::getOpenFileName(battle, Words::tr("Battle"), {}, "*.yaml *.yml");
            !name.isEmpty())
            setCaption(battle, fileLabel(playtest.battle = name.toStdString()), 380);
    });
    const QStringList secrets{Words::tr("The opponent's plan"), Words::tr("The seed"), Words::tr("Observers' notes")};
    return panel(
        "",
        captioned({lineFor("name", Words::tr("Name"), playtest.name, renamed), titled(Words::tr("Battle"), battle),
                   areaFor("description", Words::tr("Description"), playtest.description),
                   areaFor("consent", Words::tr("Players agree to"), playtest.consent),
                   choiceFor("grouping", Words::tr("Groups are given"),
                             {Words::tr("By the host"), Words::tr("At random")}, static_cast<int>(playtest.grouping),
                             [&playtest](int index) { playtest.grouping = static_cast<Grouping>(index); }),
                   checksFor<Secret>(Words::tr("Replays show"), playtest.revealed,
                                     [&](Secret secret) { return secrets[static_cast<int>(secret)]; })}),
        {});
}

QWidget *groupForm(Playtest &playtest, int index, const std::vector<Path> &mods, const std::function<void()> &renamed)
{
    PlaytestGroup &group = playtest.groups[index];
    QPushButton *mod = menuButton("groupMod");
    const auto use = [mod, &group](std::vector<std::string> paths) {
        group.mods = std::move(paths);
        setCaption(mod, group.mods.empty() ? Words::tr("No mod") : fileLabel(group.mods.back()), 380);
    };
    use(group.mods);
    mod->menu()->addAction(Words::tr("No mod"), mod, [use] { use({}); });
    for (const Path &open : mods)
        mod->menu()->addAction(asCaption(fileLabel(open.string())), mod, [use, open] { use({open.string()}); });
    mod->menu()->addAction(Words::tr("From a folder…"), mod, [use, mod] {
        if (const QString folder = QFileDialog::getExistingDirectory(mod, Words::tr("Its own mod")); !folder.isEmpty())
            use({folder.toStdString()});
    });
    const auto renameInTeams = [&playtest, &group, renamed, old = std::make_shared<std::string>(group.name)] {
        if (std::ranges::count(playtest.groups, group.name, &PlaytestGroup::name) == 1 && !group.name.empty()) {
            for (PlaytestStep &step : playtest.steps)
                for (MatchSettings &match : step.matches)
                    for (TeamSettings &team : match.teams)
                        team.group = team.group == *old ? group.name : team.group;
            *old = group.name;
        }
        renamed();
    };
    return panel(
        "",
        captioned({lineFor("name", Words::tr("Name"), group.name, renameInTeams), titled(Words::tr("Its own mod"), mod),
                   areaFor("briefing", Words::tr("Briefing"), group.briefing),
                   checksFor<Aid>(Words::tr("Aids"), group.aids, [](Aid aid) { return capitalised(nameOf(aid)); })}),
        {});
}

QWidget *stepForm(PlaytestStep &step, const std::function<void()> &renamed)
{
    QVBoxLayout *details = column({stepDetails(step)});
    QStringList kinds;
    for (const StepKind kind : valuesOf<StepKind>())
        kinds << stepKindText(kind);
    const auto changeKind = [&step, details](int index) {
        if (static_cast<StepKind>(index) == step.kind)
            return;
        delete details->itemAt(0)->widget();
        step = {static_cast<StepKind>(index), step.name, step.text, 1, {}, {}, {}};
        step.matches.resize(step.kind == StepKind::Match ? 1 : 0);
        details->addWidget(stepDetails(step));
    };
    QVBoxLayout *layout = column({});
    layout->addLayout(
        captioned({choiceFor("kind", Words::tr("Players"), kinds, static_cast<int>(step.kind), changeKind),
                   lineFor("name", Words::tr("Heading"), step.name, renamed),
                   areaFor("text", Words::tr("Their task"), step.text)}));
    layout->addLayout(details);
    return panel("", layout, {});
}

} // namespace acies::playtest
