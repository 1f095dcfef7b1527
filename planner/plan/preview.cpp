#include "planner/plan/preview.h"

#include "sim/model/rating.h"
#include "sim/replay/capture.h"
#include "viewer/text/terms.h"

#include <set>
#include <utility>

#include <QHelpEvent>
#include <QPainter>

namespace acies::planner {

using namespace viewer;

namespace {

/// Returns, for each block of `after`, a position that its contingent held in `before`. If the contingent already had a
/// block in exactly the same position, the block does not move.
std::vector<Vec2> placesBefore(const FieldSnapshot &before, const FieldSnapshot &after)
{
    using Troops = std::pair<Side, int>;
    const auto troopsOfBlock = [](const FieldSnapshot &picture, std::size_t id) {
        const BlockIdentity &block = picture.visuals->orderOfBattle.blocks[id];
        return Troops(block.side, block.contingent);
    };
    std::map<Troops, std::set<std::pair<float, float>>> vacated;
    for (std::size_t id = 0; id < before.blocks.size(); ++id)
        vacated[troopsOfBlock(before, id)].emplace(before.blocks[id].position.x, before.blocks[id].position.y);
    std::vector<Vec2> places;
    std::vector<std::size_t> movers;
    for (std::size_t id = 0; id < after.blocks.size(); ++id) {
        const Vec2 place = places.emplace_back(after.blocks[id].position);
        if (vacated[troopsOfBlock(after, id)].erase({place.x, place.y}) == 0)
            movers.push_back(id);
    }
    for (const std::size_t id : movers)
        if (auto &left = vacated[troopsOfBlock(after, id)]; !left.empty()) {
            places[id] = {left.begin()->first, left.begin()->second};
            left.erase(left.begin());
        }
    return places;
}

} // namespace

void paintStrongestMark(QPainter &painter, QPointF center, double pixels)
{
    const double half = pixels / 2;
    painter.setPen(QPen(theme().card, 1));
    painter.setBrush(theme().highlight);
    painter.drawPolygon(QPolygonF(
        {center + QPointF(0, -half), center + QPointF(half, 0.8 * half), center + QPointF(-half, 0.8 * half)}));
}

FieldSnapshot deployedSnapshot(const ScenarioPtr &scenario, Side south,
                               const std::shared_ptr<const BattleVisuals> &before)
{
    FieldSnapshot picture;
    picture.underWay = false;
    if (scenario) {
        const bool sameGround = before && *before->orderOfBattle.config == *scenario->config
            && before->orderOfBattle.battle.field == scenario->deployment.field;
        picture.visuals =
            makeBattleVisuals(orderOfBattleOf(*scenario), {}, south, sameGround ? before->landscape : nullptr);
        picture.blocks = deployedFrame(*scenario).blocks;
    }
    return picture;
}

Preview::Preview(BattleDocument &document) : m_document(document)
{
    addLayer([this](QPainter &painter, const ViewTransform &view) { paintMarks(painter, view); });
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setDuration(550);
    m_animation.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, &Preview::present);
    document.follow(&BattleDocument::opened, this, [this] { m_isAnotherBattle = true; });
    document.follow(&BattleDocument::changed, this, &Preview::redeploy);
    document.follow(&BattleDocument::selectionChanged, this, &Preview::present);
    connect(this, &FieldView::doubleClicked, this, [this] {
        if (m_deployed.visuals)
            frameTroops();
    });
}

bool Preview::viewportEvent(QEvent *event)
{
    const auto *help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent *>(event) : nullptr;
    const BlockId id = help != nullptr && isCurrent() ? blockUnder(help->pos()) : noBlock;
    if (id == noBlock)
        return FieldView::viewportEvent(event);
    const BlockIdentity &block = snapshot().visuals->orderOfBattle.blocks[id];
    m_unitCards.show(help->globalPos(), viewport(), QRect(help->pos() - QPoint(12, 12), QSize(24, 24)),
                     snapshot().visuals->orderOfBattle.contingentOf(id),
                     block.side == 0 && m_strongest[block.contingent]
                         ? tr("The strongest of their category: they go to its highest rank.")
                         : QString());
    return true;
}

void Preview::redeploy()
{
    const Side us = m_document.side();
    Battle battle = m_document.battle();
    for (const Side side : bothSides)
        battle.sides[side].name = sideName(battle, side).toStdString();
    const auto work = [config = m_document.config(), battle = us == 0 ? battle : withSidesSwapped(battle), us,
                       before = m_deployed.visuals](Task::Control &) {
        // The line number in each location is the side, so that the two sides' diagnostics can be told apart.
        const PerSide<SourceLocation> places{SourceLocation{{}, 0}, SourceLocation{{}, 1}};
        Diagnostics diagnostics;
        const ScenarioPtr scenario = prepareScenario(config, battle, places, diagnostics);
        checkPoints(*config, battle, 0, places[0], diagnostics);
        Deployed outcome{scenario ? sketchOf(scenario) : PlanSketch(), deployedSnapshot(scenario, us, before),
                         diagnostics.sorted(), scenario ? ruleWarningsOf(*scenario, 0) : std::vector<RuleWarning>()};
        outcome.picture.dimmed = enemyOf(us);
        std::erase_if(outcome.diagnostics, [](const Diagnostic &diagnostic) {
            // A missing place is told on the rule that names it.
            return diagnostic.severity == Severity::Warning
                && (diagnostic.location.line == 1 || diagnostic.problem != Problem::NoSlot);
        });
        return outcome;
    };
    m_flaws.clear();
    m_task.start(work, [this](const Deployed &outcome) { adopt(outcome); });
}

void Preview::adopt(const Deployed &outcome)
{
    const bool sameGround = !m_isAnotherBattle && m_deployed.visuals && outcome.picture.visuals
        && m_deployed.visuals->landscape == outcome.picture.visuals->landscape;
    m_animation.stop();
    m_startPositions = sameGround ? placesBefore(m_deployed, outcome.picture) : std::vector<Vec2>();
    m_deployed = outcome.picture;
    m_sketch = outcome.sketch;
    m_diagnostics = outcome.diagnostics;
    m_flaws = outcome.flaws;
    m_strongest = strongestOfTheirCategory(*m_document.config(), m_document.army());
    if (sameGround && isVisible())
        m_animation.start();
    present();
    // The map holds still while the player draws on it, unless something has left the view.
    if (m_deployed.visuals
        && (std::exchange(m_isAnotherBattle, false) || (isFraming() && !clearScene().contains(sceneOfPlan()))))
        frameTroops();
    Q_EMIT deployed();
}

QRectF Preview::sceneOfPlan() const
{
    QRectF scene = extentOfTroops(m_deployed).adjusted(90, 90, -90, -90);
    for (const OrderArrow &arrow : m_sketch.arrows)
        scene |= drawnArrow(arrow, 0).points.boundingRect();
    return scene & m_deployed.visuals->landscape->bounds();
}

/// The view leaves room to draw round the enemy, and takes in the landmarks nearby.
void Preview::frameTroops()
{
    constexpr double nearMetres = 450;
    const QRectF troops = extentOfTroops(m_deployed);
    QRectF scene = sceneOfPlan().adjusted(-30, -30, 30, 30) | troops.adjusted(-90, -30, 90, -20);
    for (const Landmark &landmark : m_sketch.scenario->battle.field.landmarks)
        if (const QPointF point = toScene(landmark.position());
            troops.adjusted(-nearMetres, -nearMetres / 2, nearMetres, nearMetres / 2).contains(point))
            scene |= QRectF(point - QPointF(110, 60), QSizeF(220, 120));
    frame(scene);
}

void Preview::present()
{
    FieldSnapshot picture = m_deployed;
    const std::optional<LinePlace> line = m_document.selection();
    for (const OrderArrow &arrow : m_sketch.arrows)
        if (arrow.points.size() > 1 && arrow.isShown(line))
            picture.arrows.push_back(drawnArrow(arrow, m_document.side(), arrow.line == line ? 1 : 0.6));
    if (m_animation.state() == QAbstractAnimation::Running && m_animation.currentValue().toDouble() < 1)
        for (std::size_t id = 0; id < m_startPositions.size(); ++id) {
            // Blocks move along a curve, so that two that swap places do not pass through each other.
            const float share = m_animation.currentValue().toFloat();
            const Vec2 way = picture.blocks[id].position - m_startPositions[id];
            const float swing = std::min(blockMetres, length(way) / 4) * 4 * share * (1 - share);
            picture.blocks[id].position = m_startPositions[id] + way * share + rightOf(unit(way)) * swing;
        }
    setSnapshot(std::move(picture));
}

void Preview::paintMarks(QPainter &painter, const ViewTransform &view) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    std::set<std::tuple<Sector, int, int>> marked; // One block of each slot is enough.
    for (BlockId id = 0; const BlockIdentity &block : snapshot().visuals->orderOfBattle.blocks) {
        const BlockFrame &frame = snapshot().blocks[id++];
        if (block.side == 0 && frame.isVisible() && m_strongest[block.contingent]
            && marked.emplace(block.line.sector, block.line.index, block.slot).second)
            paintStrongestMark(painter, view(frame.position) - QPointF(0, 0.1 * view.blockPixels()),
                               std::clamp(0.4 * view.blockPixels(), 4.0, 13.0));
    }
}

} // namespace acies::planner
