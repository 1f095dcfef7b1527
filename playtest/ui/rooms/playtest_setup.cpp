#include "playtest/ui/rooms/playtest_setup.h"

#include "viewer/text/words.h"

#include <QScopedValueRollback>

namespace acies::playtest {

using namespace viewer;

std::optional<PlaytestSetup> setupOf(const Client &client)
{
    Diagnostics ignored;
    const std::optional<PlaytestSetting> setting = client.part<PlaytestSetting>("setting");
    const ConfigPtr config = setting ? readConfigText(setting->config, ignored) : nullptr;
    const std::optional<Battle> battle = config ? readBattleText(setting->battle, *config, ignored) : std::nullopt;
    if (!battle)
        return std::nullopt;
    learnTranslations(*config);
    PlaytestSetup setup{*setting, config, *battle};
    for (int group = 0; group < std::ssize(setting->groupConfigs); ++group)
        if (const ConfigPtr own = readConfigText(setting->groupConfigs[group], ignored);
            own && fitsConfig(*battle, *own, {}, ignored))
            setup.groupConfigs[group] = own;
    return setup;
}

MatchMirror::MatchMirror(const PlaytestSetup &setup) : m_setup(setup)
{
    m_document.open({setup.battle, setup.config, {}, {}, {}});
}

bool MatchMirror::mirror(const Tester &tester, const MatchView &view, PersonId commander, bool keepOwn)
{
    const QScopedValueRollback mirroring(m_mirroring, true);
    const Side us = view.side == 0 ? 0 : 1;
    const auto own = m_setup.groupConfigs.find(tester.group.value_or(-1));
    const ConfigPtr &config = own != m_setup.groupConfigs.end() ? own->second : m_setup.config;
    Battle battle = m_setup.battle;
    Tactic &plan = battle.sides[us].tactic;
    try {
        plan = withSectorTexts({}, view.plan, *config);
        battle.sides[enemyOf(us)].tactic = planIn(view.enemyPlan, *config);
    } catch (const Refused &) {
        return false;
    }
    m_own = commander == nobody ? Sectors() : sectorsOf(view.commanders, commander);
    ByEnum<Sector, QString> holders;
    for (const Sector sector : valuesOf<Sector>())
        if (!m_own[sector]) {
            holders[sector] = "?";
            for (const TeammateView &member : view.team)
                if (member.id == view.commanders[indexOf(sector)] && !member.name.empty())
                    holders[sector] = toQt(member.name);
        }
    m_document.delegateSectors(holders, plan);
    const std::tuple place(tester.match.value_or(0), us, m_own);
    const auto ownText = [this](const Tactic &tactic) { return tacticText(onlySectors(m_own, tactic)); };
    if (std::exchange(m_shown, place) != place || (!keepOwn && ownText(plan) != ownText(m_document.tactic())))
        m_document.open({battle, config, {}, {}, {}}, us);
    return true;
}

} // namespace acies::playtest
