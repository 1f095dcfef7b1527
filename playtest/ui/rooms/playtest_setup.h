// What a playtest's rooms share: the parsed "setting" part, and a document that mirrors one side of a match.
#pragma once

#include "planner/plan/plan_editor.h"
#include "playtest/net/client.h"
#include "playtest/session/views.h"

namespace acies::playtest {

struct PlaytestSetup {
    PlaytestSetting setting;
    ConfigPtr config; ///< The host's config, with its mods applied.
    Battle battle;
    std::map<int, ConfigPtr> groupConfigs{}; ///< Only the staff have these.

    /// Returns null once the player has finished, or while they wait for a group.
    const StepView *stepOf(const Tester &tester) const
    {
        return tester.group && tester.step >= 0 && tester.step < std::ssize(setting.steps) ? &setting.steps[tester.step]
                                                                                           : nullptr;
    }
};

/// Returns nothing if the host's "setting" part cannot be read.
std::optional<PlaytestSetup> setupOf(const Client &client);

class MatchMirror {
public:
    explicit MatchMirror(const PlaytestSetup &setup);

    planner::BattleDocument &document() { return m_document; }
    planner::LastBattleFeedback &feedback() { return m_feedback; }
    const Sectors &own() const { return m_own; }
    bool isMirroring() const { return m_mirroring; }
    /// Updates the document to the host's state of the match. `commander` may edit their own sectors, and `keepOwn`
    /// preserves local edits to those. Returns false if the host's plans cannot be read.
    bool mirror(const Tester &tester, const MatchView &view, PersonId commander, bool keepOwn);

private:
    const PlaytestSetup &m_setup;
    planner::BattleDocument m_document;
    planner::LastBattleFeedback m_feedback{m_document};
    std::optional<std::tuple<int, Side, Sectors>> m_shown;
    Sectors m_own;
    bool m_mirroring = false;
};

} // namespace acies::playtest
