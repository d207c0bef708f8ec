#pragma once

#include "core/engine/store/Streamer.h"
#include "views/viewport/rendering/ChunkGeometry.h"

#include <QObject>

namespace voxplan {

/// Changes that must be applied atomically. Applied separately, they could leave a hole for one frame.
struct SectorChanges {
    std::vector<Vec2i> unloadedSectors;
    /// The underground height range from SectorWork, for each sector that has new chunks.
    std::map<Vec2i, HeightRange> undergroundRanges;
    std::vector<ChunkGeometry> chunks;
};

/// Meshes the chunks of one world on the streamer's threads, and passes them to the GUI thread.
class SectorFeed : public QObject, public StreamListener {
    Q_OBJECT

public:
    /// The last reference may be released on another thread, so the deleter calls `deleteLater`.
    static std::shared_ptr<SectorFeed> create();

    void buildSector(const SectorBuildTask& work, const World& world, const VoxelStore& store) override;
    void removeSector(Vec2i sector) override;
    size_t byteCount() const override { return m_totalBytes; }
    void flush() override;
    void reportStatus(const StreamStatus& status) override { Q_EMIT statusReported(status); }
    void reportError(const std::string& message) override { Q_EMIT failed(QString::fromStdString(message)); }

Q_SIGNALS:
    void changed(const voxplan::SectorChanges& changes);
    void statusReported(const voxplan::StreamStatus& status);
    void failed(const QString& message);

private:
    std::mutex m_mutex;
    SectorChanges m_pendingChanges;
    std::map<Vec2i, std::map<Vec3i, size_t>> m_chunkBytes;
    size_t m_totalBytes = 0;
};

} // namespace voxplan
