#include "viewer/watch/inspector.h"

#include "viewer/explain/reasons.h"
#include "viewer/render/insets.h"

#include <QEvent>
#include <QPainter>

namespace acies::viewer {

class Inspector::Legend : public QWidget {
public:
    void setVisuals(const std::shared_ptr<const BattleVisuals> &visuals, const Frame &frame)
    {
        if (std::exchange(m_snapshot.visuals, visuals) == visuals)
            return;
        m_snapshot.blocks = frame.blocks;
        QImage unseen(1, 1, QImage::Format_RGB32);
        setFixedHeight(paintOn(unseen));
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override { paintOn(*this); }

private:
    int paintOn(QPaintDevice &device)
    {
        QPainter painter(&device);
        return m_snapshot.visuals ? paintLegendList({painter, {{}, 1, rect()}, m_snapshot, {}, theme()}, m_blocks) : 0;
    }

    FieldSnapshot m_snapshot;
    BlockPainter m_blocks;
};

void Inspector::Gauge::addTo(QGridLayout &grid) const
{
    const int line = grid.rowCount();
    value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    grid.addWidget(name, line, 0);
    grid.addWidget(meter, line, 1);
    grid.addWidget(value, line, 2);
}

void Inspector::Gauge::set(const QString &text, double share, const QColor &colour, const QString &figure) const
{
    name->setText(text);
    meter->setShare(share, colour);
    value->setText(figure);
}

void Inspector::Gauge::setVisible(bool visible) const
{
    for (QWidget *part : std::initializer_list<QWidget *>{name, meter, value})
        part->setVisible(visible);
}

Inspector::Inspector()
    : m_hint(paragraph(
          tr("Click a block on the field, or press the comma and full stop keys, to see what it is doing and why."),
          "muted")),
      m_legend(new Legend), m_noCauses(label(tr("It has lost none."), "muted"))
{
    for (const auto &[widget, name] : {std::pair(m_name, "blockName"),
                                       {m_rule, "ruleInForce"},
                                       {m_why, "why"},
                                       {m_target, "target"},
                                       {m_runnerUp, "runnerUp"},
                                       {m_causes.front().name, "mainCause"}})
        widget->setObjectName(name);
    const auto gridOf = [](const auto &gauges, int valuePixels) {
        auto *grid = new QGridLayout;
        grid->setVerticalSpacing(9);
        grid->setHorizontalSpacing(10);
        grid->setColumnMinimumWidth(2, valuePixels);
        for (const Gauge &gauge : gauges)
            gauge.addTo(*grid);
        return grid;
    };
    QHBoxLayout *heading = row({m_icon}, 10);
    heading->addLayout(column({m_name, m_place}, 2), 1);
    heading->setAlignment(m_icon, Qt::AlignTop);

    QVBoxLayout *body = column({}, 8);
    body->addLayout(heading);
    body->addSpacing(4);
    body->addLayout(gridOf(m_condition, 74));
    body->addWidget(label(tr("WHY IS IT DOING THIS?"), "heading"));
    body->addWidget(panel("inset", column({m_rule, m_why}, 5), {12, 10, 12, 10}));
    body->addWidget(label(tr("WHERE ITS COHESION WENT"), "heading"));
    body->addWidget(m_noCauses);
    body->addLayout(gridOf(m_causes, 28));
    for (QWidget *widget :
         {label(tr("TARGET"), "heading"), m_target, m_runnerUp, label(tr("SO FAR"), "heading"), m_tally})
        body->addWidget(widget);
    m_body->setLayout(body);
    m_body->hide();

    QVBoxLayout *sheet = column({m_hint, m_legend, m_body, nullptr});
    sheet->setContentsMargins(14, 14, 14, 14);
    setLayout(column({scrollAreaOf(sheet)}));
}

void Inspector::changeEvent(QEvent *event)
{
    m_iconShown = {};
    QWidget::changeEvent(event);
}

void Inspector::inspect(const LoadedReplay &loadedReplay, const Frame &frame, BlockId id)
{
    const bool known = id != noBlock && !frame.blocks[id].unseen;
    m_hint->setVisible(!known);
    m_legend->setVisible(!known);
    m_legend->setVisuals(loadedReplay.visuals(), frame);
    m_body->setVisible(known);
    if (!known)
        return;
    const BlockFrame &block = frame.blocks[id];
    const BattleSummary &summary = loadedReplay.summary();
    showIdentity(loadedReplay, block, id);
    showCondition(summary.orderOfBattle, block, id);
    m_rule->setText(ruleInForceText(summary, frame, id));
    m_rule->setVisible(block.isVisible());
    QString why = whyText(summary, frame, id);
    const CohesionConstants &cohesion = summary.orderOfBattle.config->combat.cohesion;
    if (block.isVisible() && block.state != State::Retreat && block.cohesion < cohesion.steadyAt)
        why += ' '
            + (block.morale == Morale::Wavering ? tr("It is wavering, and will break below %1 cohesion.")
                                                : tr("It will break below %1 cohesion."))
                  .arg(percentText(cohesion.breaksAt));
    m_why->setText(why);
    showCauses(block, faded(theme().sides[summary.orderOfBattle.blocks[id].side], 0.55));
    showTargets(summary, frame, id);
    m_tally->setText(tr("Enemies felled: %1\nIdle for %2, blocked for %3")
                         .arg(countText(block.lossesInflicted), clockText(block.idle), clockText(block.blocked)));
}

void Inspector::showIdentity(const LoadedReplay &loadedReplay, const BlockFrame &block, BlockId id)
{
    const OrderOfBattle &orderOfBattle = loadedReplay.orderOfBattle();
    const BlockIdentity &identity = orderOfBattle.blocks[id];
    m_name->setText(blockName(orderOfBattle, id));
    QStringList facts{lineName(orderOfBattle.battle.sides[identity.side].tactic, identity.line),
                      nameOf(orderOfBattle.contingentOf(id).experience)};
    if (hasOwnName(*orderOfBattle.config, orderOfBattle.contingentOf(id))) {
        facts.last() = tr("%1 %2", "experience, then troops")
                           .arg(facts.last(), uncapitalised(translatedText(orderOfBattle.typeOf(id).name)));
        facts.prepend(sideName(orderOfBattle.battle, identity.side));
    }
    if (identity.commander)
        facts << tr("the commander's block");
    if (block.isVisible())
        facts << nameOf(block.state);
    m_place->setText(facts.join(" · "));

    const std::pair icon(loadedReplay.visuals()->icons[loadedReplay.visuals()->looks[id].type], identity.side);
    if (std::exchange(m_iconShown, icon) == icon)
        return;
    constexpr int pixels = 44;
    QPixmap pixmap(QSize(pixels, pixels) * devicePixelRatioF());
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    BlockPainter().paintCounter(painter, QPointF(pixels, pixels) / 2, pixels - 6, {icon.first, icon.second}, theme());
    painter.end();
    m_icon->setPixmap(pixmap);
}

void Inspector::showCondition(const OrderOfBattle &orderOfBattle, const BlockFrame &block, BlockId id)
{
    const QColor colour = theme().sides[orderOfBattle.blocks[id].side];
    const int full = orderOfBattle.blocks[id].soldiers;
    m_condition[0].set(tr("Soldiers"), 1.0 * block.soldiers / full, colour,
                       tr("%1 of %2").arg(countText(block.soldiers), countText(full)));
    m_condition[1].set(tr("Cohesion"), block.cohesion, theme().ofCohesion(block.cohesion), percentText(block.cohesion));
    m_condition[2].set(tr("Tiredness"), block.tiredness, colour, percentText(block.tiredness));
    const Weapon *missile = findEntry(orderOfBattle.config->weapons, orderOfBattle.typeOf(id).missileWeapon);
    m_condition[3].setVisible(missile != nullptr);
    if (missile != nullptr)
        m_condition[3].set(tr("Missiles"),
                           block.ammunition
                               / std::max<double>(1, missile->ammunition * orderOfBattle.contingentOf(id).ammunition),
                           colour, tr("%1 each").arg(countText(block.ammunition)));
}

void Inspector::showCauses(const BlockFrame &block, const QColor &colour)
{
    constexpr float noticeable = 0.005F;
    auto causes = valuesOf<CohesionLossCause>();
    std::stable_sort(causes.begin(), causes.end(), [&](CohesionLossCause a, CohesionLossCause b) {
        return block.cohesionLost[a] > block.cohesionLost[b];
    });
    const float most = block.cohesionLost[causes.front()];
    m_noCauses->setVisible(most < noticeable);
    for (std::size_t i = 0; i < causes.size(); ++i) {
        const float lost = block.cohesionLost[causes[i]];
        m_causes[i].setVisible(lost >= noticeable);
        if (lost >= noticeable)
            m_causes[i].set(nameOf(causes[i]), lost / std::max(0.3F, most), colour,
                            u'−' + countText(std::lround(100 * lost)));
    }
}

void Inspector::showTargets(const BattleSummary &summary, const Frame &frame, BlockId id)
{
    const BlockFrame &block = frame.blocks[id];
    const bool known = block.isVisible() && summary.knowsPlan[summary.orderOfBattle.blocks[id].side];
    const auto scored = [&](const ScoredTarget &target) {
        return tr("%1. Score %2.")
            .arg(targetText(summary.orderOfBattle, frame, id, target), countText(std::lround(target.score)));
    };
    m_target->setText(known && block.target.id != noBlock ? scored(block.target) : tr("None"));
    m_runnerUp->setVisible(known && block.runnerUp.id != noBlock);
    if (known && block.runnerUp.id != noBlock)
        m_runnerUp->setText(tr("Next best, %1").arg(scored(block.runnerUp)));
}

} // namespace acies::viewer
