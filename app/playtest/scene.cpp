#include "app/playtest/scene.h"

#include "viewer/text/words.h"

#include <QScopedValueRollback>

namespace acies {

std::optional<PlaytestScene> sceneOf(const Client &client)
{
    Diagnostics ignored;
    const std::optional<PlaytestSetting> setting = client.part<PlaytestSetting>("setting");
    const ConfigPtr config = setting ? readConfigText(setting->config, ignored) : nullptr;
    const std::optional<Battle> battle = config ? readBattleText(setting->battle, *config, ignored) : std::nullopt;
    return battle ? std::optional(PlaytestScene{*setting, config, *battle}) : std::nullopt;
}

SeatDesk::SeatDesk(const PlaytestScene &scene) : m_scene(scene)
{
    m_desk.open({scene.battle, scene.config, {}, {}, {}});
}

bool SeatDesk::mirror(int match, const SeatView &seat, PersonId commander, bool keepOwn)
{
    const QScopedValueRollback mirroring(m_mirroring, true);
    const Side us = seat.side == 0 ? 0 : 1;
    Battle battle = m_scene.battle;
    Tactic &plan = battle.sides[us].tactic;
    try {
        plan = withSectorTexts({}, seat.plan, *m_scene.config);
        battle.sides[enemyOf(us)].tactic = planIn(seat.against, *m_scene.config);
    } catch (const Refused &) {
        return false;
    }
    m_own = commander == nobody ? Sectors() : sectorsOf(seat.commanders, commander);
    ByEnum<Sector, QString> holders;
    for (const Sector sector : valuesOf<Sector>())
        if (!m_own[sector]) {
            holders[sector] = "?";
            for (const TeammateView &member : seat.team)
                if (member.id == seat.commanders[indexOf(sector)] && !member.name.empty())
                    holders[sector] = toQt(member.name);
        }
    m_desk.lend(holders, plan);
    const std::tuple place(match, us, m_own);
    const auto ownText = [this](const Tactic &tactic) { return tacticText(onlySectors(m_own, tactic)); };
    if (std::exchange(m_shown, place) != place || (!keepOwn && ownText(plan) != ownText(m_desk.tactic())))
        m_desk.open({battle, m_scene.config, {}, {}, {}}, us);
    return true;
}

} // namespace acies
