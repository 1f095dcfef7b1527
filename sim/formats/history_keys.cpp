#include "sim/base/limits.h"
#include "sim/formats/keys.h"

namespace acies {
namespace {

Codec<Milestone> milestoneCodec()
{
    return StructCodec<Milestone>("Milestone")
        .required("event", &Milestone::kind, choice<BattleEventKind>(), "The kind of recorded event.")
        .required("side", &Milestone::side, whole(0, 1), "The side whose blocks the event happens to.")
        .optional("sector", &Milestone::sector, maybe(choice<Sector>()), "Counts only blocks of this sector.")
        .optional("line", &Milestone::line, maybe(whole(1, limits::linesPerSector)), "Counts only blocks of this line.")
        .optional("troops", &Milestone::troops, text(), "Counts only blocks of this category, type or contingent name.")
        .optional("other", &Milestone::other, text(),
                  "Counts only events that involve an enemy of this category, type or contingent name.")
        .optional("faces", &Milestone::faces, listOf(choice<Face>(), 1, 3), "For a `shock`: the faces that count.")
        .optional("order", &Milestone::order, maybe(choice<Order>()), "For an `order`: which one.")
        .optional("share", &Milestone::share, number(0, 1),
                  "The share of the matching blocks that the event must happen to. With 0, one block is enough.")
        .optional("by_s", &Milestone::by, maybe(whole(0, limits::duration)), "Later events do not count.")
        .inBraces()
        .codec();
}

Codec<Episode> episodeCodec()
{
    const Codec<std::vector<Milestone>> milestones = listOf(milestoneCodec(), 1, 20);
    return StructCodec<Episode>("Episode")
        .required("text", &Episode::text, text(), "The episode as the historical sources describe it.")
        .optional("happens", &Episode::happens, milestones, "Milestones that must all be reached.")
        .optional("before", &Episode::before, milestones,
                  "Milestones that must not be reached until all of `happens` have been.")
        .optional("then", &Episode::then, milestones, "Milestones that must all be reached after those of `happens`.")
        .optional("never", &Episode::never, milestones, "Milestones that must never be reached.")
        .codec();
}

} // namespace

Codec<HistoricalRecord> historyCodec()
{
    const Codec<LossRange> range = StructCodec<LossRange>("Loss range")
                                       .required("least", &LossRange::least, number(0, 1),
                                                 "The lowest credible share of the army killed or taken.")
                                       .required("most", &LossRange::most, number(0, 1), "The highest credible share.")
                                       .inBraces()
                                       .codec();
    return StructCodec<HistoricalRecord>("History")
        .optional("year", &HistoricalRecord::year, maybe(whole(-9999, 9999)), "Negative for BC.")
        .required("winner", &HistoricalRecord::winner, whole(0, 1), "The side that won.")
        .required("losses", &HistoricalRecord::losses, listOf(range, 2, 2), "Each side's losses.")
        .optional("difficulty", &HistoricalRecord::difficulties, listOf(choice<Difficulty>(), 2, 2),
                  "How hard it is to win as each side.")
        .optional("course", &HistoricalRecord::episodes, listOf(episodeCodec(), 0, 20),
                  "Episodes to look for in each run.")
        .optional("better_plan", &HistoricalRecord::betterPlan, text(),
                  "The path of a tactic that might have served the loser better.")
        .codec();
}

} // namespace acies
