#include "planner/design/matchup_map.h"

#include "planner/text/balance.h"
#include "viewer/widgets/controls.h"

namespace acies::planner {

using namespace viewer;

MatchupMap::MatchupMap()
{
    named("matchups", tr("Type against type"), this)->setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MatchupMap::setTable(BalanceTable table)
{
    m_table = std::move(table);
    std::vector<Contender> types;
    if (m_table.config)
        for (int index = 0; const ContingentType &type : m_table.config->types)
            types.push_back({.name = translatedText(type.name),
                             .meanScore = m_table.meanScore(index++),
                             .icon = iconOf(*m_table.config, type)});
    setContents({.contenders = std::move(types),
                 .meanHeading = tr("Mean"),
                 .cellAt = [this](int type, int against) { return cellAt(type, against); },
                 .descriptionAt = [this](int type, int against) { return cellText(m_table, type, against); },
                 .fontPixels = 11});
}

HeatMap::Cell MatchupMap::cellAt(int type, int against) const
{
    const std::optional<double> score = m_table.score(type, against);
    if (type != against && m_table.isStandoff(type, against))
        return {.score = {}, .text = QStringLiteral("="), .isUndecided = true};
    if (!score)
        return {score, type == against ? QString() : QStringLiteral("·")};
    const bool hasChanged = m_table.at(type, against).first.scoreBefore.has_value();
    return {score, QString::number(std::lround(100 * *score)), !hasChanged, hasChanged};
}

} // namespace acies::planner
