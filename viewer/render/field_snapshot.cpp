#include "viewer/render/field_snapshot.h"

#include "viewer/explain/line_names.h"
#include "viewer/render/scatter.h"
#include "viewer/widgets/icons.h"

namespace acies::viewer {

std::shared_ptr<const BattleVisuals> makeBattleVisuals(OrderOfBattle orderOfBattle, std::span<const Fallen> casualties,
                                                       Side south, std::shared_ptr<const Landscape> landscape)
{
    auto visuals = std::make_shared<BattleVisuals>();
    const GameConfig &config = *orderOfBattle.config;
    visuals->landscape =
        landscape ? std::move(landscape) : std::make_shared<const Landscape>(config, orderOfBattle.battle.field);
    visuals->south = south;
    learnTranslations(config);
    for (const ContingentType &type : config.types) {
        visuals->icons.push_back(iconOf(config, type));
        visuals->kits.push_back(kitOf(config, type));
        const Weapon &weapon =
            entry(config.weapons, type.missileWeapon.empty() ? type.meleeWeapon : type.missileWeapon);
        visuals->missiles.emplace_back(weapon.look, pictureOf(config, weapon.picture));
    }
    for (BlockId id = 0; const BlockIdentity &block : orderOfBattle.blocks) {
        const ContingentType &type = orderOfBattle.typeOf(id++);
        const float range = type.missileWeapon.empty() ? 0 : entry(config.weapons, type.missileWeapon).rangeMetres;
        visuals->looks.push_back({block.side == 0 ? south : enemyOf(south), entryIndex(config.types, type.id),
                                  block.soldiers, type.blockSize, range, type.mounted, block.commander,
                                  isShooter(config, type)});
    }

    // In a great slaughter each mark stands for more soldiers, so that the marks never take long to draw.
    constexpr double mostMarks = 12'000;
    double total = 0;
    for (const Fallen &mark : casualties)
        total += mark.soldiers;
    const double soldiersPerMark = std::max(4.0, total / mostMarks);
    for (const Fallen &mark : casualties)
        for (int i = 0; i + scatter(mark.tick, mark.block) < mark.soldiers / soldiersPerMark; ++i) {
            const QPointF offset(jitter(mark.tick, mark.block, 2 * i + 1), jitter(mark.tick, mark.block, 2 * i + 2));
            visuals->casualties.push_back(
                {toScene(mark.position) + offset * blockMetres * 0.55, mark.tick, mark.block});
        }

    visuals->groups = groupsOf(orderOfBattle);
    for (const TroopGroup &group : visuals->groups.all)
        visuals->groupNames.push_back(capitalised(troopsName(orderOfBattle, group)).simplified());
    visuals->orderOfBattle = std::move(orderOfBattle);
    return visuals;
}

std::vector<BlockFrame> interpolateBlocks(const Frame &frame, const Frame &next, double share)
{
    std::vector<BlockFrame> blocks = frame.blocks;
    for (std::size_t id = 0; id < blocks.size(); ++id) {
        BlockFrame &block = blocks[id];
        const BlockFrame &later = next.blocks[id];
        if (!block.isVisible() || later.unseen)
            continue;
        block.position += (later.position - block.position) * static_cast<float>(share);
        const int turn = (later.headingDegrees - block.headingDegrees + 540) % 360 - 180;
        block.headingDegrees = (block.headingDegrees + static_cast<int>(std::lround(turn * share)) + 360) % 360;
    }
    return blocks;
}

QRectF extentOfTroops(const FieldSnapshot &snapshot)
{
    constexpr double roomMetres = 130;
    QRectF extent;
    for (const BlockFrame &block : snapshot.blocks)
        if (block.isVisible())
            extent |= QRectF(toScene(block.position) - QPointF(roomMetres, roomMetres),
                             QSizeF(2 * roomMetres, 2 * roomMetres));
    return extent.isEmpty() ? snapshot.visuals->landscape->bounds() : extent;
}

BlockId blockAt(const FieldSnapshot &snapshot, QPointF point, double metres)
{
    BlockId nearest = noBlock;
    std::tuple<bool, bool, double> best;
    for (BlockId id = 0; id < std::ssize(snapshot.blocks); ++id) {
        const BlockFrame &block = snapshot.blocks[id];
        const QPointF offset = point - toScene(block.position);
        const double away = std::hypot(offset.x(), offset.y());
        if (!block.isVisible() || away > std::max<double>(metres, blockMetres))
            continue;
        const QPointF ahead = directionOf(block.headingDegrees);
        const bool inside = std::max(std::abs(QPointF::dotProduct(offset, ahead)),
                                     std::abs(offset.x() * ahead.y() - offset.y() * ahead.x()))
            <= blockMetres / 2;
        // Loose blocks are drawn under formed ones.
        if (const std::tuple order(!inside, block.loose, away);
            (inside || away <= metres) && (nearest == noBlock || order < best)) {
            nearest = id;
            best = order;
        }
    }
    return nearest;
}

} // namespace acies::viewer
