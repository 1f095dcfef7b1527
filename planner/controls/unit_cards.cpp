#include "planner/controls/unit_cards.h"

#include "sim/study/balance/balance.h"
#include "sim/study/runs.h"
#include "viewer/text/rule_text.h"

#include <QToolTip>

namespace acies::planner {

using namespace viewer;

namespace {

QString roleOf(const GameConfig &config, const ContingentType &type)
{
    QStringList roles;
    if (isShooter(config, type))
        roles << (type.shootsMoving ? Words::tr("shoot on the move") : Words::tr("shoot from afar"));
    if (type.charge >= 0.8F)
        roles << Words::tr("charge hard");
    if (entry(config.weapons, type.meleeWeapon).brace >= 0.4F && !type.mounted)
        roles << Words::tr("stop a charge of horse");
    if (type.terror > 0)
        roles << Words::tr("frighten horses");
    if (roles.isEmpty())
        roles << (type.mounted ? Words::tr("ride round flanks and pursue") : Words::tr("hold the line hand to hand"));
    return Words::tr("%1 who %2").arg(categoryName(config, type.category), roles.join(", "));
}

bool isOnField(const Battle &battle, const std::string &type)
{
    return std::ranges::any_of(battle.sides, [&](const General &general) {
        return std::ranges::count(general.army.contingents, type, &Contingent::type) > 0;
    });
}

} // namespace

void UnitCards::show(QPoint screen, QWidget *over, const QRect &area, const Contingent &troops, const QString &note)
{
    if (std::exchange(m_config, m_document.config()) != m_document.config()) {
        m_task.cancel();
        m_scores.clear();
    }
    const QString card = cardOf(troops, note);
    QToolTip::showText(screen, card, over, area);
    if (!m_scores.contains(troops.type))
        fightMatchups(troops.type, [=, this, widget = QPointer(over)] {
            if (widget && QToolTip::text() == card)
                QToolTip::showText(screen, cardOf(troops, note), widget, area);
        });
}

void UnitCards::fightMatchups(const std::string &type, const std::function<void()> &done)
{
    constexpr std::size_t mostFought = 40;
    constexpr int runs = 12;
    std::vector<MatchupCache::Request> requests;
    for (const bool isHere : {true, false})
        for (const ContingentType &other : m_config->types)
            if (other.id != type && requests.size() < mostFought && isOnField(m_document.battle(), other.id) == isHere)
                requests.push_back({m_config, {{type, other.id}, m_config->combat.openGround, {}}});
    const auto work = [requests](Task::Control &control) {
        std::map<std::string, double> scores;
        MatchupCache({1, runs}, defaultJobs())
            .fight(requests, control.stopToken(), [&](std::size_t index, const MatchupResult &result) {
                if (result.hasScore())
                    scores[requests[index].spec.types[1]] = result.score(0);
            });
        return scores;
    };
    m_task.start(work, [this, type, done](const std::map<std::string, double> &scores) {
        m_scores[type] = scores;
        done();
    });
}

QString UnitCards::cardOf(const Contingent &troops, const QString &note) const
{
    const GameConfig &config = *m_config;
    const ContingentType &type = entry(config.types, troops.type);
    QString rows;
    const auto addRow = [&](const QString &title, const QString &text) {
        if (!text.isEmpty())
            rows += "<tr><td style='padding-right: 10px; white-space: pre'>" + title.toHtmlEscaped() + "</td><td><b>"
                + text.toHtmlEscaped() + "</b></td></tr>";
    };
    const auto perMinute = [](float speed) { return countText(10 * std::lround(6 * speed)); };
    addRow(tr("Speed"), tr("%1 m a minute, %2 at a run").arg(perMinute(type.walkSpeed), perMinute(type.runSpeed)));
    addRow(tr("Range"),
           type.missileWeapon.empty() ? tr("hand to hand")
                                      : metresText(entry(config.weapons, type.missileWeapon).rangeMetres));
    const auto known = m_scores.find(troops.type);
    // `sign` is 1 for the types that these troops beat, and -1 for those that beat them.
    const auto listed = [&](double sign) {
        constexpr double clearLead = 0.2;
        constexpr qsizetype mostListed = 4;
        if (known == m_scores.end())
            return tr("Fighting…");
        std::multimap<std::pair<bool, double>, QString> sorted;
        for (const auto &[other, score] : known->second)
            if (const double lead = sign * (score - 0.5); lead >= clearLead)
                sorted.emplace(std::pair(!isOnField(m_document.battle(), other), -lead),
                               uncapitalised(translatedText(entry(config.types, other).name)));
        QStringList names;
        for (const auto &[order, name] : sorted)
            names << name;
        return names.isEmpty() ? tr("nobody clearly") : names.mid(0, mostListed).join(", ");
    };
    addRow(tr("Beat"), listed(1));
    addRow(tr("Lose to"), listed(-1));
    const QString kind =
        (hasOwnName(config, troops) ? uncapitalised(translatedText(type.name)) + ", " : "") + nameOf(troops.experience);
    return "<p><b>" + (capitalised(troopsName(config, troops)) + ", " + countText(troops.soldiers)).toHtmlEscaped()
        + "</b> (" + kind.toHtmlEscaped() + ")<br>" + roleOf(config, type).toHtmlEscaped() + "</p><table>" + rows
        + "</table><p><small>" + (tr("At equal cost, on open ground.") + ' ' + note).toHtmlEscaped() + "</small></p>";
}

} // namespace acies::planner
