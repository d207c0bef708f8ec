#pragma once

#include "core/generator/base/Geometry.h"
#include "core/generator/base/Noise.h"

#include <vector>

namespace voxplan {

/// A list of column coordinates, stored as padded arrays for SIMD kernels.
class Columns {
public:
    Columns() = default;
    explicit Columns(const Rect& grid, int spacing = 1) { assign(grid, spacing); }

    /// Stores each coordinate of `grid`, multiplied by `spacing`, in `forEach` order.
    void assign(const Rect& grid, int spacing = 1) {
        resize(static_cast<size_t>(grid.area()));
        size_t index = 0;
        forEach(grid, [&](Vec2i gridCell) {
            m_x[index] = gridCell.x * spacing;
            m_z[index++] = gridCell.z * spacing;
        });
    }

    void assign(const SamplePositions& columns) {
        resize(columns.count);
        std::copy_n(columns.x, columns.count, m_x.begin());
        std::copy_n(columns.z, columns.count, m_z.begin());
    }

    void append(Vec2i column) {
        resize(m_count + 1);
        m_x[m_count - 1] = column.x;
        m_z[m_count - 1] = column.z;
    }

    void clear() { m_count = 0; }
    size_t size() const { return m_count; }
    Vec2i operator[](size_t index) const { return {m_x[index], m_z[index]}; }
    SamplePositions samples() const { return {m_x.data(), nullptr, m_z.data(), m_count}; }

private:
    void resize(size_t count) {
        m_count = count;
        if (m_x.size() < count) {
            m_x.resize(getPaddedCount(count));
            m_z.resize(getPaddedCount(count));
        }
    }

    std::vector<int32_t> m_x;
    std::vector<int32_t> m_z;
    size_t m_count = 0;
};

/// Grows `values` to the SIMD-padded size of `columns` and returns its data pointer.
template <typename T>
T* ensurePaddedSize(std::vector<T>& values, const Columns& columns) {
    if (values.size() < getPaddedCount(columns.size())) {
        values.resize(getPaddedCount(columns.size()));
    }
    return values.data();
}

/// Returns the bounding rectangle of `columns`.
inline Rect computeColumnBounds(const SamplePositions& columns) {
    if (columns.count == 0) {
        return {};
    }
    // A plain loop, because the compiler does not vectorize `minmax`.
    int minX = columns.x[0];
    int maxX = minX;
    int minZ = columns.z[0];
    int maxZ = minZ;
    for (size_t i = 0; i < columns.count; ++i) {
        minX = std::min(minX, columns.x[i]);
        maxX = std::max(maxX, columns.x[i]);
        minZ = std::min(minZ, columns.z[i]);
        maxZ = std::max(maxZ, columns.z[i]);
    }
    return {{minX, minZ}, {maxX + 1, maxZ + 1}};
}

} // namespace voxplan
