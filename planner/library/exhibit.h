// What the start screen shows of one file: a picture and a few words. Any thread may make one.
#pragma once

#include "sim/files/config_files.h"
#include "viewer/common/theme.h"

#include <QImage>

namespace acies {

/// A narrow card shows only the middle.
inline constexpr QSize thumbnailSize{360, 132};
inline constexpr int narrowestCard = 256;

struct Exhibit {
    enum class Kind : std::uint8_t { Unreadable, Battle, Lesson, Plan, Army, Replay };

    Path path;
    Kind kind = Kind::Unreadable;
    QString heading;
    QString title;
    QString text;
    PerSide<QString> sides; ///< Of a battle.
    QImage thumbnail;
};

struct ExhibitStyle {
    std::vector<Path> mods;
    ConfigPtr config;
    const Theme *colours = nullptr;
    double pixelRatio = 1;
};

Exhibit exhibitOf(const Path &path, const ExhibitStyle &style);

} // namespace acies
