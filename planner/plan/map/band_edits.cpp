#include "planner/plan/formation/manned_tactic.h"
#include "planner/plan/map/map_edits.h"
#include "viewer/text/rule_text.h"

namespace acies::planner {

using namespace viewer;

namespace {

constexpr float setbackStepMetres = 25;
constexpr int deepestRows = 100;
constexpr float mostSpread = 20;

MannedTactic mannedTacticOf(const PlanSketch &sketch)
{
    return {*sketch.scenario->config, sketch.scenario->battle.sides[0].army, sketch.tactic()};
}

Sector sectorAt(const PlanSketch &sketch, const Band *moved, float x)
{
    std::optional<Extent> center;
    for (const Band &band : sketch.bands[0])
        if (band.place.sector == Sector::Center && sketch.tactic().has(band.place) && &band != moved) {
            center = center.value_or(band.extent);
            center->include(band.extent);
        }
    const float middle = center.value_or(sketch.enemy).middle().x;
    const float half = center ? std::min(center->width(), sketch.enemy.width()) / 2 : sketch.enemy.width() / 4;
    // A band of the center stays there until the pointer has left its own width.
    const float own = moved != nullptr && moved->place.sector == Sector::Center ? moved->extent.width() / 2 : 0;
    if (std::abs(x - middle) <= std::max({half, own, blockMetres}))
        return Sector::Center;
    return x < middle ? Sector::Left : Sector::Right;
}

/// Where a band would come to stand among the others of its sector.
struct Standing {
    LinePlace place; ///< As it would be after the moved band has left its own.
    float setbackMetres = 0;
    float frontY = 0;
    const Band *behind = nullptr;
};

Standing standingAt(const PlanSketch &sketch, const Band *moved, Sector sector, float frontY)
{
    const float halfGap = sketch.scenario->deployment.field.gapMetres / 2;
    Standing standing{{sector, 0}};
    std::optional<float> rearAhead;
    for (const Band &band : sketch.bands[0]) {
        if (band.place.sector != sector || &band == moved || !sketch.tactic().has(band.place)
            || standing.behind != nullptr)
            continue;
        if (band.extent.middle().y > frontY - blockMetres / 2) {
            const bool closesUp =
                moved != nullptr && moved->place.sector == sector && moved->place.index < band.place.index;
            standing.place.index = band.place.index + (closesUp ? 0 : 1);
            rearAhead = band.extent.south;
        } else {
            standing.behind = &band;
        }
    }
    const float from = rearAhead.value_or(-halfGap);
    const float least = rearAhead ? 0 : -std::floor(halfGap / 2 / setbackStepMetres) * setbackStepMetres;
    const float most = std::max(least, from + sketch.scenario->deployment.terrain.halfSize().y - blockMetres);
    standing.setbackMetres = 0
        + std::clamp(std::round((from - frontY) / setbackStepMetres) * setbackStepMetres, least,
                     std::min(most, 10'000.0F));
    standing.frontY = from - standing.setbackMetres;
    return standing;
}

const Band *bandBehind(const PlanSketch &sketch, const Band &band)
{
    const auto found = std::ranges::find_if(sketch.bands[0], [&](const Band &other) {
        return other.place.sector == band.place.sector && other.place.index > band.place.index
            && sketch.tactic().has(other.place);
    });
    return found != sketch.bands[0].end() ? &*found : nullptr;
}

/// Sets the line behind a new neighbour back just as far as keeps it where it stands.
void keepInPlace(MannedTactic &manned, const Standing &standing, int rows)
{
    if (standing.behind != nullptr)
        manned.line(standing.behind->place).setbackMetres =
            std::max(0.0F, standing.frontY - static_cast<float>(rows) * blockMetres - standing.behind->extent.north);
}

QString standingText(const Standing &standing)
{
    QString sector = nameOf(standing.place.sector);
    if (standing.setbackMetres == 0)
        return sector;
    return (standing.setbackMetres > 0 ? Words::tr("%1, %2 back") : Words::tr("%1, %2 forward"))
        .arg(sector, metresText(std::abs(standing.setbackMetres)));
}

Extent boxAt(float middleX, float frontY, int files, int rows)
{
    const float half = static_cast<float>(files) * blockMetres / 2;
    return {middleX - half, middleX + half, frontY - static_cast<float>(rows) * blockMetres, frontY};
}

int sharedOut(int blocks, int among) { return (blocks + among - 1) / among; }

MapEdit reshaped(const PlanSketch &sketch, const Band &band, int blocks, int rows, float spread)
{
    MapEdit edit{sketch.tactic(), band.place, Words::tr("Reshape a line"), {}};
    Line &line = edit.tactic.line(band.place);
    line.depth = std::clamp(rows, 1, std::min(blocks, deepestRows));
    line.spread = spread;
    const int files = sharedOut(blocks, line.depth);
    edit.caption = Words::tr("%1 wide, %2 deep").arg(countText(files), countText(line.depth));
    edit.outline = boxAt(band.extent.middle().x, band.extent.north, files, line.depth);
    return edit;
}

} // namespace

std::optional<MapEdit> movedBand(const PlanSketch &sketch, const Band &band, Vec2 front, Vec2 pointer)
{
    const Standing standing = standingAt(sketch, &band, sectorAt(sketch, &band, pointer.x), front.y);
    const bool staysInSector = standing.place.sector == band.place.sector;
    if (!staysInSector && !hasRoom(sketch.tactic(), standing.place.sector))
        return std::nullopt;
    MannedTactic manned = mannedTacticOf(sketch);
    if (const Band *behind = bandBehind(sketch, band))
        manned.line(behind->place).setbackMetres +=
            manned.line(band.place).setbackMetres + static_cast<float>(band.rows()) * blockMetres;
    keepInPlace(manned, standing, band.rows());
    manned.line(band.place).setbackMetres = standing.setbackMetres;
    manned.move(band.place, standing.place);
    return MapEdit{manned.tactic(), standing.place, Words::tr("Move a line"), standingText(standing),
                   boxAt(staysInSector ? band.extent.middle().x : front.x, standing.frontY, band.files(), band.rows())};
}

MapEdit widenedBand(const PlanSketch &sketch, const Band &band, int files)
{
    const int full = std::max(
        1, static_cast<int>(std::lround(static_cast<float>(band.blocks) / sketch.tactic().line(band.place).spread)));
    files = std::max(1, files);
    if (files <= full)
        return reshaped(sketch, band, full, static_cast<int>(std::lround(1.0 * full / files)), 1);
    const float spread =
        std::min(mostSpread, std::round(10.0F * static_cast<float>(files) / static_cast<float>(full)) / 10);
    return reshaped(sketch, band, static_cast<int>(std::lround(static_cast<float>(full) * spread)), 1, spread);
}

MapEdit deepenedBand(const PlanSketch &sketch, const Band &band, int rows)
{
    return reshaped(sketch, band, band.blocks, rows, sketch.tactic().line(band.place).spread);
}

std::optional<MapEdit> droppedTroops(const PlanSketch &sketch, const std::vector<int> &contingents, Vec2 point)
{
    const GameConfig &config = *sketch.scenario->config;
    const Army &army = sketch.scenario->battle.sides[0].army;
    MannedTactic manned = mannedTacticOf(sketch);
    for (const Band &band : sketch.bands[0])
        if (sketch.tactic().has(band.place) && band.extent.distanceTo(point) == 0) {
            const LinePlace place = manned.give(band.place, contingents);
            return MapEdit{manned.tactic(), place, Words::tr("Move troops"), Words::tr("Join %1").arg(band.name),
                           band.extent};
        }
    const Standing standing =
        standingAt(sketch, nullptr, sectorAt(sketch, nullptr, point.x), point.y + blockMetres / 2);
    if (!hasRoom(sketch.tactic(), standing.place.sector))
        return std::nullopt;
    int blocks = 0;
    for (const int index : contingents)
        blocks +=
            sharedOut(army.contingents[index].soldiers, entry(config.types, army.contingents[index].type).blockSize);
    // A new line is made deep enough to leave room for the other sectors.
    const int enemyFiles = static_cast<int>(sketch.enemy.width() / blockMetres);
    const int mostFiles =
        standing.place.sector == Sector::Center ? std::max(16, enemyFiles * 2 / 3) : std::max(6, enemyFiles / 5);
    Line line =
        newLine(entry(config.types, army.contingents[contingents.front()].type).category, standing.place.sector);
    line.depth = std::min(deepestRows, sharedOut(blocks, mostFiles));
    line.setbackMetres = standing.setbackMetres;
    keepInPlace(manned, standing, line.depth);
    manned.insert(standing.place, line);
    const LinePlace place = manned.give(standing.place, contingents);
    return MapEdit{manned.tactic(), place, Words::tr("Add a line"), standingText(standing),
                   boxAt(point.x, standing.frontY, sharedOut(blocks, line.depth), line.depth)};
}

} // namespace acies::planner
