#include "planner/start/file_preview.h"

#include "planner/plan/preview.h"
#include "planner/start/briefing_card.h"
#include "planner/window/opening.h"
#include "sim/model/rating.h"
#include "sim/study/coach/edits.h"
#include "viewer/explain/outcomes.h"
#include "viewer/export/image_renderer.h"
#include "viewer/text/problems.h"
#include "viewer/text/terms.h"

namespace acies::planner {

using namespace viewer;

namespace {

QImage thumbnailOf(const FieldSnapshot &picture, const FilePreviewStyle &style)
{
    if (!picture.visuals)
        return {};
    QRectF scene = extentOfTroops(picture).adjusted(0, 50, 0, -50);
    // Widen the view to show the terrain, which distinguishes battles. A replay's thumbnail stays on the fighting.
    if (const Field &field = picture.visuals->orderOfBattle.battle.field; !picture.underWay && !field.ground.empty()) {
        const double width = std::min(0.9 * picture.visuals->landscape->bounds().width(), 3 * scene.width());
        scene |= QRectF(-width / 2, 0, width, 1);
    }
    ImageSettings framing{
        ViewTransform::fitting(
            scene, QRectF((thumbnailSize.width() - narrowestCard) / 2.0, 0, narrowestCard, thumbnailSize.height())),
        {},
        style.colours};
    framing.viewTransform.screen = QRectF({}, thumbnailSize);
    framing.viewTransform.pixelRatio = style.pixelRatio;
    framing.overlays.orders = false;
    framing.bare = true;
    return ImageRenderer(*picture.visuals, framing).image(picture, {});
}

/// Returns a snapshot of the deployment, with an arrow for each opening order of the first side.
FieldSnapshot snapshotOf(const ConfigPtr &config, const Battle &battle)
{
    Diagnostics ignored;
    const ScenarioPtr scenario = prepareScenario(config, battle, {}, ignored);
    FieldSnapshot picture = deployedSnapshot(scenario, 0);
    for (const OrderArrow &arrow : (scenario ? sketchOf(scenario) : PlanSketch()).arrows)
        if (!arrow.isLater && arrow.points.size() > 1)
            picture.arrows.push_back(drawnArrow(arrow, 0));
    return picture;
}

/// Returns a sample army that fills each slot of the tactic with the first troop type of the slot's category.
Army armyToShow(const GameConfig &config, const Tactic &tactic)
{
    std::map<std::string, int> slotCounts;
    for (const std::vector<Line> &lines : tactic.sectors.values)
        for (const Line &line : lines)
            for (const Slot &slot : line.slots)
                slotCounts[slot.category] += line.depth;
    Army army;
    for (const ContingentType &type : config.types)
        if (const int count = std::exchange(slotCounts[type.category], 0); count > 0) {
            army.contingents.emplace_back().type = type.id;
            army.contingents.back().soldiers = count * type.blockSize;
        }
    return army;
}

/// Returns a snapshot of the army on open ground, facing a dimmed placeholder enemy.
FieldSnapshot snapshotOf(const ConfigPtr &config, const Army &army, const Tactic &tactic)
{
    if (army.contingents.empty())
        return {};
    Battle battle;
    battle.field.gapMetres = 160;
    battle.sides[0] = {{}, army, tactic};
    Contingent enemy;
    enemy.type = config->types.front().id;
    enemy.soldiers = 6 * config->types.front().blockSize;
    battle.sides[1].army.contingents = {enemy};
    FieldSnapshot picture = snapshotOf(config, battle);
    picture.dimmed = 1;
    return picture;
}

FieldSnapshot describe(FilePreview &preview, const LoadedBattle &loaded)
{
    const Battle &battle = loaded.battle;
    preview.kind = battle.lesson ? FilePreview::Kind::Lesson : FilePreview::Kind::Battle;
    preview.sides = {sideName(battle, 0), sideName(battle, 1)};
    preview.heading = battle.lesson
        ? lessonTitle(*battle.lesson, preview.path)
        : Words::tr("%1 against %2")
              .arg(countText(battle.sides[0].army.soldiers()), countText(battle.sides[1].army.soldiers()));
    preview.title = nameOf(battle);
    preview.text = translatedText(battle.briefing);
    return snapshotOf(loaded.config, battle);
}

} // namespace

FilePreview filePreviewOf(const Path &path, const FilePreviewStyle &style)
{
    const Opened opened = openAnyFile(path, style.mods, style.config);
    FilePreview preview;
    preview.path = path;
    FieldSnapshot picture;
    if (const auto *battle = std::get_if<LoadedBattle>(&opened.content)) {
        picture = describe(preview, *battle);
    } else if (const auto *tactic = std::get_if<Tactic>(&opened.content)) {
        preview = {
            path, FilePreview::Kind::Plan, Words::tr("Plan"), nameOf(*tactic), translatedText(tactic->description), {},
            {}};
        picture = snapshotOf(style.config, armyToShow(*style.config, *tactic), *tactic);
    } else if (const auto *army = std::get_if<Army>(&opened.content)) {
        const QString text = Words::tr("%1 soldiers cost %2 points")
                                 .arg(countText(army->soldiers()), countText(std::llround(cost(*style.config, *army))));
        preview = {path, FilePreview::Kind::Army, Words::tr("Army"), nameOf(*army), text, {}, {}};
        picture = snapshotOf(style.config, *army, plainPlan(*style.config, *army));
        picture.arrows.clear();
    } else if (const auto *found = std::get_if<LoadedReplayPtr>(&opened.content)) {
        LoadedReplay &replay = **found;
        preview = {path,
                   FilePreview::Kind::Replay,
                   Words::tr("Replay"),
                   nameOf(replay.orderOfBattle().battle),
                   summaryText(replay.summary()),
                   {},
                   {}};
        Diagnostics ignored;
        picture = replay.snapshotAt(0.4 * replay.duration(), false, ignored).value_or(FieldSnapshot());
    } else {
        preview.title = toQt(path.filename().string());
        for (const Diagnostic &diagnostic : opened.diagnostics.sorted())
            preview.text += problemSentence(diagnostic) + ' ';
    }
    if (!isShipped(path))
        preview.heading = toQt(path.filename().string());
    preview.thumbnail = thumbnailOf(picture, style);
    return preview;
}

} // namespace acies::planner
