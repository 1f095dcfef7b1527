// A list of the entries of one of the config's tables, which follows the config as it changes.
#pragma once

#include "planner/design/workshop.h"
#include "viewer/common/controls.h"
#include "viewer/text/words.h"

#include <QComboBox>

namespace acies {

inline std::string idIn(const QComboBox *box) { return box->currentData().toString().toStdString(); }

/// It starts at the entry `first`, if there is one. It is refilled before any who connect later hear of a change.
template <class Entry>
QComboBox *entryBox(const char *name, const QString &title, const Workshop &workshop,
                    std::vector<Entry> GameConfig::*table, const std::string &first)
{
    auto *box = named(name, title, new QComboBox);
    box->setMaxVisibleItems(20);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    const auto fill = [box, table, first, &workshop] {
        const QVariant chosen = box->count() > 0 ? box->currentData() : toQt(first);
        box->clear();
        for (const Entry &each : *workshop.config().*table)
            box->addItem(shown(each.name), toQt(each.id));
        box->setCurrentIndex(std::max(0, box->findData(chosen)));
    };
    fill();
    QObject::connect(&workshop, &Workshop::configChanged, box, fill);
    return box;
}

} // namespace acies
