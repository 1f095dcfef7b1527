#include "planner/setup/field_drags.h"

#include "sim/base/limits.h"
#include "viewer/render/layers.h"
#include "viewer/text/words.h"

namespace acies::planner {

using namespace viewer;

namespace {

float steppedBy(float metres, float step)
{
    return 0 + std::clamp(std::round(metres / step) * step, -limits::metres, limits::metres);
}

bool hasLandmark(const Field &field, const std::string &name)
{
    return std::ranges::any_of(field.landmarks,
                               [&](const Landmark &each) { return normalId(each.name) == normalId(name); });
}

} // namespace

std::optional<FieldDrag> dragAt(const FieldSnapshot &snapshot, const ViewTransform &view, QPointF pixel)
{
    const OrderOfBattle &orderOfBattle = snapshot.visuals->orderOfBattle;
    for (int index = 0; const Landmark &landmark : orderOfBattle.battle.field.landmarks) {
        if (const QRectF box = landmarkBox(landmark, view).adjusted(-3, 0, 3, 10); box.contains(pixel))
            return FieldDrag{index, 0, {(box.topLeft() - view.origin) / view.scale, box.size() / view.scale}};
        ++index;
    }
    PerSide<QRectF> grounds;
    for (std::size_t id = 0; id < snapshot.blocks.size(); ++id)
        grounds[orderOfBattle.blocks[id].side] |=
            QRectF(toScene(snapshot.blocks[id].position) - QPointF(blockMetres, blockMetres) / 2,
                   QSizeF(blockMetres, blockMetres));
    for (const Side us : bothSides)
        if (grounds[us].contains((pixel - view.origin) / view.scale))
            return FieldDrag{{}, us, grounds[us]};
    return std::nullopt;
}

void applyDrag(Battle &battle, const FieldDrag &drag, Vec2 metres)
{
    if (drag.landmark) {
        Landmark &landmark = battle.field.landmarks.at(*drag.landmark);
        landmark = {landmark.name, steppedBy(landmark.xMetres + metres.x, 10),
                    steppedBy(landmark.yMetres + metres.y, 10)};
        return;
    }
    const Vec2 forward = forwardOf(drag.army);
    float &offset = battle.sides[drag.army].offsetMetres;
    offset =
        std::clamp(offset + steppedBy(dot(metres, rightOf(forward)), blockMetres), -limits::metres, limits::metres);
    battle.field.gapMetres =
        std::clamp(battle.field.gapMetres - 2 * steppedBy(dot(metres, forward), blockMetres), 0.0F, limits::metres);
}

void addLandmark(Field &field, Vec2 point)
{
    for (int number = 1; std::ssize(field.landmarks) < limits::landmarks; ++number)
        if (const std::string name = Words::tr("Place %1").arg(number).toStdString(); !hasLandmark(field, name))
            return field.landmarks.push_back({name, steppedBy(point.x, 10), steppedBy(point.y, 10)});
}

void renameLandmark(Battle &battle, int index, const std::string &name)
{
    const std::string before = normalId(battle.field.landmarks.at(index).name);
    if (name.empty() || (normalId(name) != before && hasLandmark(battle.field, name)))
        return;
    battle.field.landmarks[index].name = name;
    for (General &general : battle.sides)
        for (const LinePlace line : general.tactic.places())
            for (Rule &rule : general.tactic.line(line).rules)
                forEachPlace(rule, [&](Place &place) {
                    if (!place.landmark.empty() && normalId(place.landmark) == before)
                        place.landmark = name;
                });
}

} // namespace acies::planner
