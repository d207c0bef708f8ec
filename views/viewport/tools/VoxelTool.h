#pragma once

#include "core/document/Document.h"
#include "core/engine/store/Streamer.h"
#include "views/viewport/tools/Brush.h"

#include <QCoreApplication>

namespace voxplan {

/// Converts brush strokes to voxel edits. Independent of the window system.
class VoxelTool {
    Q_DECLARE_TR_FUNCTIONS(VoxelTool)

public:
    /// Rays are cast against the voxels that `streamer` has loaded.
    VoxelTool(Document& document, const Streamer& streamer) : m_document(document), m_streamer(streamer) {}

    /// Returns the brush center for a stroke that starts along `ray`, or for the next point of the active
    /// stroke.
    std::optional<Vec3i> findBrushCenter(const Brush& brush, const Ray& ray) const;

    /// A stroke is one undo step. `beginStroke` and `continueStroke` throw an Error if the edit exceeds the
    /// document's limits.
    void beginStroke(const Brush& brush, const Ray& ray);
    void continueStroke(const Brush& brush, const Ray& ray);
    void endStroke() { m_stroke.reset(); }
    bool isStrokeActive() const { return m_stroke.has_value(); }

private:
    struct Stroke {
        Document::UndoMergeId mergeId;
        Vec3i lastCenter;
        /// Dig and Place are constrained to the plane of the first face hit, or the ray would hit the
        /// stroke's own edits.
        int axis;
        double planeCoordinate;
    };

    Vec3i computeCenterForHit(const Brush& brush, const RayHit& hit) const;
    void applyBrush(const Brush& brush, std::span<const Vec3i> centers);

    Document& m_document;
    const Streamer& m_streamer;
    std::optional<Stroke> m_stroke;
};

} // namespace voxplan
