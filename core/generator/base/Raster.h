#pragma once

#include "core/generator/base/Geometry.h"

#include <span>
#include <vector>

namespace voxplan {

/// A 2D array with one value for each column of a rectangle.
template <typename T>
class Raster {
public:
    Raster() = default;
    explicit Raster(const Rect& bounds, const T& value = {})
        : m_bounds(bounds), m_values(static_cast<size_t>(bounds.area()), value) {}

    const Rect& bounds() const { return m_bounds; }
    T& operator[](Vec2i point) { return m_values[m_bounds.indexOf(point)]; }
    const T& operator[](Vec2i point) const { return m_values[m_bounds.indexOf(point)]; }
    T valueOr(Vec2i point, const T& defaultValue) const {
        return m_bounds.contains(point) ? (*this)[point] : defaultValue;
    }
    /// Returns `length` consecutive values, starting at `first` and running south (+Z).
    std::span<T> getStrip(Vec2i first, int length) { return {&(*this)[first], static_cast<size_t>(length)}; }
    std::span<const T> getStrip(Vec2i first, int length) const {
        return {&(*this)[first], static_cast<size_t>(length)};
    }
    std::span<const T> values() const { return m_values; }

private:
    Rect m_bounds;
    std::vector<T> m_values;
};

} // namespace voxplan
