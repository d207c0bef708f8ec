#pragma once

#include "core/generator/plan/Elements.h"

#include <vector>

namespace voxplan {

/// A street and its state during network editing.
struct EditableStreet : Street {
    /// True if the street may cross others without a junction.
    bool needsPlanarization = false;
    /// True if the street encloses the market or the district. It then bounds blocks even when removed.
    bool isBorder = false;
    bool isRemoved = false;
};

/// A point within this distance counts as on a street, because junctions have integer coordinates.
inline constexpr double streetSnapTolerance = 1.5;

/// Splits `streets[streetIndex]` at `point` and appends the second part. Returns false unless `point` is on
/// the street, between its endpoints.
bool splitStreetAt(std::vector<EditableStreet>& streets, size_t streetIndex, Vec2i point);

/// Inserts a junction at every intersection. Of two streets with equal endpoints, an edited one is kept.
void planarizeStreets(std::vector<EditableStreet>& streets);

} // namespace voxplan
