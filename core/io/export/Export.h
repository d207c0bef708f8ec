#pragma once

#include "core/generator/base/Progress.h"
#include "core/generator/generate/World.h"
#include "core/generator/schema/ValueType.h"

#include <QFileInfo>
#include <QStringList>

#include <span>

namespace voxplan {

struct ExportJob;

/// Flags for the export settings that only some formats support.
enum ExportCapability : uint8_t {
    TransformCapability = 1,
    LayerFilterCapability = 2,
    FaceMergingCapability = 4,
    CollisionMeshCapability = 8,
    HalfVoxelsCapability = 16
};

struct ExportFormat {
    /// Approximate file size in bytes per unit.
    struct ByteCosts {
        double perQuad = 0;
        double perFilledVoxel = 0;
        /// A transition is a voxel that differs from its west neighbor.
        double perTransition = 0;
        double perVoxel = 0;
        double perColumn = 0;
    };

    enum class Id : uint8_t { Glb, Obj, Vox, Vdb, Schem, Mts, HeightsPng, HeightsR16 };

    Id id;
    const char* extension;
    const char* description;
    unsigned capabilities;
    ByteCosts byteCosts;
    /// Throws an Error if `box` exceeds the limits of the format.
    void (*checkBox)(const Box& box);
    /// Returns regular expressions for the names of the files that an export may write beside `mainFile`.
    QStringList (*listCompanionPatterns)(const QFileInfo& mainFile);
    void (*write)(ExportJob& job);

    bool hasCapability(ExportCapability capability) const { return (capabilities & capability) != 0; }
};

/// Returns the format table shared by the export dialog and the command line.
std::span<const ExportFormat> getExportFormats();

/// Returns the format for the extension of `path`. Throws an Error if the extension is unknown.
const ExportFormat& findExportFormat(const QString& path);

/// Returns the format and options recommended for `target`. The base file name and the box of
/// `currentSettings` are kept.
ExportSettings createExportPreset(ExportTarget target, const ExportSettings& currentSettings);

/// Returns true if the application `target` can open `format`.
bool isSupportedByTarget(const ExportFormat& format, ExportTarget target);

/// Returns the names of the existing files that an export to `path` might replace.
QStringList findExistingExportFiles(const QString& path);

/// Writes `settings.file` and its companion files. A failed or canceled export leaves no partial file and
/// does not modify a previous export. The result has the keys `files`, `min`, `size` and optionally `notes`
/// for the user.
Json exportWorld(const World& world, const ExportSettings& settings, Progress& progress);

} // namespace voxplan
