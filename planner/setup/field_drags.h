// The things that can be dragged about the field in Set up: landmarks, and the ground on which each army stands.
#pragma once

#include "viewer/render/field_snapshot.h"

namespace acies::planner {

struct FieldDrag {
    std::optional<int> landmark; ///< If unset, `army` is dragged.
    Side army = 0;
    QRectF scene; ///< What is dragged, as it stood before.
};

/// Returns what lies at a pixel of the view.
std::optional<FieldDrag> dragAt(const viewer::FieldSnapshot &snapshot, const viewer::ViewTransform &view,
                                QPointF pixel);
/// The gap between the armies is centred on the field, so moving one army back moves the other back too.
void applyDrag(Battle &battle, const FieldDrag &drag, Vec2 metres);

/// Adds a landmark with a name of its own, if the field has room for one.
void addLandmark(Field &field, Vec2 point);
/// Both plans follow the new name. An empty name, or one that is in use, is refused.
void renameLandmark(Battle &battle, int index, const std::string &name);

} // namespace acies::planner
