#include "planner/field/preview.h"

#include "planner/field/order_arrows.h"
#include "sim/replay/capture.h"
#include "viewer/text/terms.h"

namespace acies {

Preview::Preview(Desk &desk) : m_desk(desk)
{
    Overlays shown;
    shown.grid = true;
    setOverlays(shown);
    setDescriber([this](BlockId id) {
        const Muster &muster = picture().stage->muster;
        return tr("%1\n%2 soldiers, %3")
            .arg(blockName(muster, id), countText(muster.blocks[id].soldiers),
                 nameOf(muster.contingentOf(id).experience));
    });
    connect(&desk, &Desk::opened, this, [this] { m_needsFraming = true; });
    connect(&desk, &Desk::changed, this, &Preview::redeploy);
    connect(&desk, &Desk::selectionChanged, this, [this] { present(picture()); });
    connect(this, &FieldView::picked, this, [this](BlockId id) {
        if (id != noBlock && picture().stage->muster.blocks[id].side == 0)
            m_desk.document().select(picture().stage->muster.blocks[id].line);
    });
    connect(this, &FieldView::doubleClicked, this, [this] {
        m_needsFraming = true;
        present(picture());
    });
}

void Preview::redeploy()
{
    const Side us = m_desk.side();
    Battle battle = m_desk.battle();
    for (const Side side : bothSides)
        battle.sides[side].name = sideName(battle, side).toStdString();
    const auto work = [config = m_desk.config(), battle = us == 0 ? battle : turnedRound(battle), us,
                       before = picture().stage](Task::Control &) {
        // The place's line tells the sides' diagnostics apart.
        Diagnostics diagnostics;
        Picture next;
        if (const ScenarioPtr scenario = prepare(config, battle, {Place{{}, 0}, Place{{}, 1}}, diagnostics)) {
            const bool sameGround =
                before && before->muster.config == config && before->muster.battle.field == scenario->deployment.field;
            next.stage = makeStage(musterOf(*scenario), {}, us, sameGround ? before->landscape : nullptr);
            next.blocks = deployedFrame(*scenario).blocks;
            next.dimmed = enemyOf(us);
            next.underWay = false;
        }
        return std::pair(next, diagnostics.sorted());
    };
    m_task.start(work, [this](const std::pair<Picture, std::vector<Diagnostic>> &outcome) {
        m_diagnostics = outcome.second;
        std::erase_if(m_diagnostics, [](const Diagnostic &diagnostic) {
            return diagnostic.severity == Severity::Warning && diagnostic.place.line == 1;
        });
        present(outcome.first);
    });
}

void Preview::present(Picture picture)
{
    picture.selected.clear();
    picture.arrows.clear();
    const std::optional<LinePlace> line = m_desk.document().selection();
    for (BlockId id = 0; id < std::ssize(picture.blocks); ++id)
        if (const BlockIdentity &block = picture.stage->muster.blocks[id]; block.side == 0 && block.line == line)
            picture.selected.push_back(id);
    if (picture.stage)
        picture.arrows = orderArrows(picture, line);
    setPicture(std::move(picture));
    if (this->picture().stage && isUpToDate() && (std::exchange(m_needsFraming, false) || isFraming()))
        frame(extentOfTroops(this->picture()).adjusted(-120, 30, 120, -30));
    Q_EMIT deployed();
}

} // namespace acies
