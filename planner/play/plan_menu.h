// The menu with which a player brings a saved or classic plan into a game, or saves the one made there.
#pragma once

#include "planner/document/battle_document.h"
#include "planner/play/game_session.h"

#include <QMenu>

namespace acies::planner {

/// `document` holds the round's battle. Taking a plan is one undo step, and `session` reports any error.
void offerPlansIn(QMenu &menu, BattleDocument &document, GameSession &session);

} // namespace acies::planner
