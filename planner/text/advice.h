// Formats the coach's suggestions as text and as CSV.
#pragma once

#include "sim/study/coach/review.h"
#include "sim/study/coach/search.h"
#include "viewer/text/rule_text.h"

namespace acies::planner {

/// Describes an edit, such as "Knights: flank attack when melee starts".
QString editText(const Scenario &scenario, Side us, const Edit &edit);
/// Describes an edit and the change in win rate, such as "Knights: flank attack when melee starts: 31% to 68%".
QString adviceText(const Scenario &scenario, const Suggestion &suggestion, std::size_t step);
/// States the final win rate and its confidence interval, and says so if no edit was found to help.
QString confirmationText(const Scenario &scenario, const Suggestion &suggestion);
/// Says how far an unfinished search got.
QString unfinishedText(const Suggestion &suggestion);
std::string suggestionCsv(const Scenario &scenario, const Suggestion &suggestion);
QString flawText(const GameConfig &config, const RuleWarning &flaw, const Rule &rule);
QString strengthText(Strength strength);

} // namespace acies::planner
