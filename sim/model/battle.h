// A battle as its file states it: the field, and two generals with an army and a tactic each.
#pragma once

#include "sim/model/army.h"
#include "sim/model/history.h"
#include "sim/model/lesson.h"

namespace acies {

struct Field {
    int columns = 0; ///< With 0, the field gets as many columns as the armies need.
    int rows = 0;
    float gapMetres = 400;
    /// One letter per cell, north row first. If empty, all is the config's open ground.
    std::vector<std::string> ground;
    std::vector<std::string> height; ///< One digit per cell. If empty, the field is level.
    float heightStepMetres = 5;
    std::vector<Landmark> landmarks;

    bool operator==(const Field &) const = default;
};

struct General {
    std::string name;
    Army army;
    Tactic tactic;
    float offsetMetres = 0;

    const std::string &shownName() const { return name.empty() ? army.name : name; }
    bool operator==(const General &) const = default;
};

struct Battle {
    std::string name;
    std::string briefing;
    std::optional<int> blockSize;
    Seconds timeLimit = 8 * 3600;
    std::optional<int> points;
    Field field;
    PerSide<General> sides;
    std::optional<HistoricalRecord> history;
    std::optional<Lesson> lesson;

    bool operator==(const Battle &) const = default;
};

inline Field turnedRound(Field field)
{
    for (auto *map : {&field.ground, &field.height}) {
        std::reverse(map->begin(), map->end());
        for (std::string &row : *map)
            std::reverse(row.begin(), row.end());
    }
    for (Landmark &landmark : field.landmarks)
        landmark = {landmark.name, -landmark.xMetres, -landmark.yMetres, landmark.heldBy};
    return field;
}

/// Returns the same battle with the sides swapped and the ground rotated by 180 degrees.
inline Battle withSidesSwapped(Battle battle)
{
    std::swap(battle.sides[0], battle.sides[1]);
    battle.field = turnedRound(std::move(battle.field));
    for (Landmark &landmark : battle.field.landmarks)
        if (landmark.heldBy)
            landmark.heldBy = enemyOf(*landmark.heldBy);
    if (std::optional<HistoricalRecord> &history = battle.history) {
        std::ranges::reverse(history->difficulties);
        history->winner = enemyOf(history->winner);
        std::reverse(history->losses.begin(), history->losses.end());
        for (Episode &episode : history->episodes)
            for (auto *milestones : {&episode.happens, &episode.before, &episode.then, &episode.never})
                for (Milestone &milestone : *milestones)
                    milestone.side = enemyOf(milestone.side);
    }
    return battle;
}

} // namespace acies
