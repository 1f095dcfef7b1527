// The coach's suggestions in words, and as a table.
#pragma once

#include "sim/study/coach/review.h"
#include "sim/study/coach/search.h"
#include "viewer/text/terms.h"

namespace acies {

/// "Knights: flank attack when melee starts"
QString editText(const Scenario &scenario, Side us, const Edit &edit);
/// "Knights: flank attack when melee starts: 31% to 68%"
QString adviceText(const Scenario &scenario, const Suggestion &suggestion, std::size_t step);
/// How sure the figures are, or that nothing better was found.
QString confirmationText(const Scenario &scenario, const Suggestion &suggestion);
/// How far an unfinished search got.
QString unfinishedText(const Suggestion &suggestion);
std::string suggestionCsv(const Scenario &scenario, const Suggestion &suggestion);
QString flawText(const Flaw &flaw, const Rule &rule);
QString nameOf(Strength strength);

} // namespace acies
