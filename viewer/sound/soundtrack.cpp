#include "viewer/sound/soundtrack.h"

namespace acies::viewer {

Din dinOf(const FieldSnapshot &snapshot, const QRectF &seen)
{
    Din din;
    for (BlockId id = 0; id < std::ssize(snapshot.blocks); ++id) {
        const BlockFrame &block = snapshot.blocks[id];
        if (!block.isVisible())
            continue;
        const double nearness = (seen.contains(toScene(block.position)) ? 1 : 0.08) * std::min(1.0, 700 / seen.width());
        if (block.morale == Morale::Routing)
            din.rout += nearness;
        else if (block.engaged)
            din.clash += nearness;
        else if (block.state == State::Ranged)
            din.volleys += nearness;
        else if (snapshot.speedOf(id) > 0.3)
            (snapshot.visuals->looks[id].mounted ? din.hooves : din.march) += nearness;
    }
    for (double *part : {&din.march, &din.hooves, &din.volleys, &din.clash, &din.rout})
        *part /= *part + 2.5;
    return din;
}

Soundtrack::Soundtrack(const Story &story) : m_hornCalls(1)
{
    using enum TurningPoint::Kind;
    for (const Paragraph &paragraph : story)
        for (const Sentence &sentence : paragraph)
            for (const TurningPoint::Kind kind :
                 {NewOrder, MeleeStarts, Arrives, Ambush, RearStruck, Rallies, Retreats})
                if (sentence.moment && sentence.point.kind == kind)
                    m_hornCalls.push_back(*sentence.moment);
}

QByteArray Soundtrack::next(const FieldSnapshot &snapshot, const QRectF &seen, int count)
{
    constexpr double longestStep = 60; // Anything longer is a jump, and not playback.
    const double before = std::exchange(m_seconds, snapshot.seconds).value_or(snapshot.seconds);
    for (const BattleEvent &call : m_hornCalls)
        if (const double at = call.tick * tickSeconds;
            before <= at && at < snapshot.seconds && snapshot.seconds - before < longestStep)
            m_synthesiser.blowHorn(call.side);
    const Din din = snapshot.seconds == 0 ? Din{.march = 0.4}
        : snapshot.seconds == before      ? Din()
                                          : dinOf(snapshot, seen);
    return m_synthesiser.render(din, count);
}

} // namespace acies::viewer
