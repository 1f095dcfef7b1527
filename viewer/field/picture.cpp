#include "viewer/field/picture.h"

#include "viewer/common/icons.h"
#include "viewer/field/scatter.h"

namespace acies {

std::shared_ptr<const Stage> makeStage(Muster muster, std::span<const Fallen> fallen, Side south,
                                       std::shared_ptr<const Landscape> landscape)
{
    auto stage = std::make_shared<Stage>();
    const GameConfig &config = *muster.config;
    stage->landscape =
        landscape ? std::move(landscape) : std::make_shared<const Landscape>(config, muster.battle.field);
    for (const ContingentType &type : config.types)
        stage->icons.push_back(iconOf(config, type));
    for (BlockId id = 0; const BlockIdentity &block : muster.blocks) {
        const ContingentType &type = muster.typeOf(id++);
        const float range = type.missileWeapon.empty() ? 0 : entry(config.weapons, type.missileWeapon).rangeMetres;
        stage->looks.push_back({block.side == 0 ? south : enemyOf(south), entryIndex(config.types, type.id),
                                block.soldiers, type.blockSize, range, type.mounted, block.commander});
    }
    constexpr int soldiersPerSpeck = 5;
    constexpr int mostSpecks = 4;
    for (const Fallen &mark : fallen)
        for (int i = 0; i < std::clamp(mark.soldiers / soldiersPerSpeck, 1, mostSpecks); ++i) {
            const QPointF offset(jitter(mark.tick, mark.block, i), jitter(mark.tick, mark.block, i + mostSpecks));
            stage->fallen[stage->looks[mark.block].colour].push_back(
                {toScene(mark.position) + offset * blockMetres / 2, mark.tick});
        }
    stage->muster = std::move(muster);
    return stage;
}

std::vector<BlockFrame> between(const Frame &frame, const Frame &next, double share)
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

QRectF extentOfTroops(const Picture &picture)
{
    constexpr double roomMetres = 130;
    QRectF extent;
    for (const BlockFrame &block : picture.blocks)
        if (block.isVisible())
            extent |= QRectF(toScene(block.position) - QPointF(roomMetres, roomMetres),
                             QSizeF(2 * roomMetres, 2 * roomMetres));
    return extent.isEmpty() ? picture.stage->landscape->bounds() : extent;
}

BlockId blockAt(const Picture &picture, QPointF point, double metres)
{
    BlockId nearest = noBlock;
    std::tuple<bool, bool, double> best;
    for (BlockId id = 0; id < std::ssize(picture.blocks); ++id) {
        const BlockFrame &block = picture.blocks[id];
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

} // namespace acies
