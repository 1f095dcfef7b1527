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
    m_types = m_table.rows;
    for (int type = 0; type < std::ssize(m_table.config->types); ++type)
        if (std::ranges::count(m_table.rows, type) == 0)
            m_types.push_back(type);
    std::vector<Contender> types;
    for (const int index : m_types) {
        const ContingentType &type = m_table.config->types[index];
        types.push_back({.name = translatedText(type.name),
                         .meanScore = m_table.meanScore(index),
                         .icon = iconOf(*m_table.config, type)});
    }
    setContents(
        {.contenders = std::move(types),
         .meanHeading = tr("Mean"),
         .cellAt = [this](int row, int column) { return cellAt(typeAt(row), typeAt(column)); },
         .descriptionAt = [this](int row, int column) { return cellText(m_table, typeAt(row), typeAt(column)); },
         .fontPixels = m_types.size() > 12 ? 11 : 14,
         .rows = static_cast<int>(m_table.rows.size())});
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
