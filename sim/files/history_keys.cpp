#include "sim/files/keys.h"
#include "sim/model/limits.h"

namespace acies {
namespace {

Codec<Milestone> milestoneCodec()
{
    return Record<Milestone>("Milestone")
        .required("event", &Milestone::kind, choice<EventKind>(), "The kind of recorded event.")
        .required("side", &Milestone::side, whole(0, 1), "Whose troops it happens to.")
        .optional("sector", &Milestone::sector, maybe(choice<Sector>()), "Only those of this sector.")
        .optional("line", &Milestone::line, maybe(whole(1, limits::linesPerSector)), "Only those of this line.")
        .optional("troops", &Milestone::troops, text(), "Only those of this category, type or contingent's name.")
        .optional("other", &Milestone::other, text(), "Likewise for the enemy that the event concerns.")
        .optional("faces", &Milestone::faces, listOf(choice<Face>(), 1, 3), "For a `shock`: the faces that count.")
        .optional("order", &Milestone::order, maybe(choice<Order>()), "For an `order`: which one.")
        .optional("share", &Milestone::share, number(0, 1),
                  "The share of those blocks that it must happen to. With 0, one will do.")
        .optional("by_s", &Milestone::by, maybe(whole(0, limits::duration)), "Later events do not count.")
        .inBraces()
        .codec();
}

Codec<Episode> episodeCodec()
{
    const Codec<std::vector<Milestone>> milestones = listOf(milestoneCodec(), 1, 20);
    return Record<Episode>("Episode")
        .required("text", &Episode::text, text(), "What the accounts tell.")
        .optional("happens", &Episode::happens, milestones, "All of these are reached.")
        .optional("before", &Episode::before, milestones, "None of these is reached until then.")
        .optional("then", &Episode::then, milestones, "All of these are reached afterwards.")
        .optional("never", &Episode::never, milestones, "None of these is ever reached.")
        .codec();
}

} // namespace

Codec<History> historyCodec()
{
    const Codec<LossRange> range = Record<LossRange>("Loss range")
                                       .required("least", &LossRange::least, number(0, 1),
                                                 "The lowest credible share of the army killed or taken.")
                                       .required("most", &LossRange::most, number(0, 1), "The highest.")
                                       .inBraces()
                                       .codec();
    return Record<History>("History")
        .optional("year", &History::year, maybe(whole(-9999, 9999)), "Negative for BC.")
        .required("winner", &History::winner, whole(0, 1), "The side that won.")
        .required("losses", &History::losses, listOf(range, 2, 2), "Each side's losses.")
        .optional("course", &History::course, listOf(episodeCodec(), 0, 20), "Episodes to look for in each run.")
        .optional("better_plan", &History::betterPlan, text(),
                  "The path of a tactic that might have served the loser better.")
        .codec();
}

} // namespace acies
