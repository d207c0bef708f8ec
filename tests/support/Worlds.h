#pragma once

#include "core/generator/generate/World.h"
#include "core/generator/settings/DocumentText.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/Presets.h"

namespace voxplan::test {

inline Settings parseTestSettings(std::string_view json, const std::vector<std::string>& assignments = {}) {
    return withAssignments(parseDocument(json).settings, assignments);
}

inline std::shared_ptr<const World> createPresetWorld(std::string_view name,
                                                      const std::vector<std::string>& assignments = {}) {
    return World::create(withAssignments(loadPreset(name), assignments));
}

/// Returns settings for dry, nearly flat terrain at an elevation of about 28, with one bare biome and no
/// caves.
inline Settings makePlainSettings(const std::vector<std::string>& assignments = {}) {
    return parseTestSettings(
        R"({"terrain": {"sea": 0, "hills": 0, "mountains": 0, "dunes": 0, "mesas": 0, "lakes": 0,
                                      "riverWidth": 0, "caves": 0, "water": null, "biomeMixing": 0}})",
        assignments);
}

/// Returns settings for dry, flat terrain whose top voxels are at `groundElevation`.
inline Settings makeFlatSettings(int groundElevation, const std::vector<std::string>& assignments = {}) {
    return parseTestSettings(
        R"({"terrain": {"kind": "graph", "water": null, "terminals": {"density": "level", "voxel": "climate"}, "nodes": [{"kind": "climate"}, {"kind": "gradient", "name": "level", "height": )" +
            std::to_string(groundElevation) + "}]}}",
        assignments);
}

inline std::shared_ptr<const World> createPlainWorld(const std::vector<std::string>& assignments = {}) {
    return World::create(makePlainSettings(assignments));
}

inline VoxelEdits withBoxEdited(const VoxelEdits& edits, const Box& box,
                                const std::optional<VoxelEdit>& edit) {
    std::vector<Vec3i> cells;
    forEach(box, [&](Vec3i cell) { cells.push_back(cell); });
    return withEdit(edits, cells, edit);
}

inline VoxelEdits withBoxDug(const VoxelEdits& edits, const Box& box) {
    return withBoxEdited(edits, box, VoxelEdit{});
}

inline VoxelEdits withBoxFilled(const VoxelEdits& edits, const Box& box, const std::string& material,
                                Color tint = white) {
    return withBoxEdited(edits, box, VoxelEdit{VoxelEdit::Kind::Place, material, tint});
}

/// Digs two straight tunnels that diverge from `origin`, heading east and slightly south.
inline VoxelEdits withForkedTunnelDug(VoxelEdits edits, Vec3 origin) {
    edits = withBoxDug(edits, Box::fromCenterAndRadius(origin.floored(), 2));
    for (int step = 0; step < 100; ++step) {
        for (const double slope : {0.75, 0.3}) {
            edits =
                withBoxDug(edits, Box::fromCenterAndRadius((origin + Vec3{1, 0, slope} * step).floored(), 1));
        }
    }
    return edits;
}

/// Returns settings for a graph terrain, from the JSON of its output node and of its other nodes.
inline Settings makeGraphSettings(const std::string& outputNodeJson, const std::string& nodesJson,
                                  const std::vector<std::string>& assignments = {}) {
    Settings settings = parseTestSettings(
        R"({"biomes": [{}, {"name": "other", "zones": []}], "terrain": {"kind": "graph", "terminals": {)" +
        outputNodeJson + R"(}, "nodes": [)" + nodesJson + "]}}");
    return withAssignments(settings, assignments);
}

/// The voxels of a box of a world, stored in a dense array.
class VoxelSnapshot {
public:
    VoxelSnapshot(std::shared_ptr<const World> world, const Box& box)
        : m_world(std::move(world)), m_box(box), m_states(static_cast<size_t>(box.volume())) {
        const Box chunks = box.toGridCoordinates(chunkSize);
        forEach(chunks.footprint(), [&](Vec2i tile) {
            m_world->generate(tile, {chunks.min.y, chunks.max.y}, [&](Vec3i position, const Chunk& chunk) {
                forEach(getChunkBox(position).intersected(box), [&](Vec3i cell) {
                    m_states[box.indexOf(cell)] = chunk.at(cell - position * chunkSize);
                });
            });
        });
    }

    const Box& box() const { return m_box; }
    const World& world() const { return *m_world; }
    const Voxel& at(Vec3i cell) const {
        return m_world->palette().voxel(m_box.contains(cell) ? m_states[m_box.indexOf(cell)] : air);
    }
    const std::string& getMaterialName(Vec3i cell) const {
        return m_world->palette().materials()[at(cell).material].name;
    }
    MaterialKind getMaterialKind(Vec3i cell) const { return m_world->palette().getMaterialKind(at(cell)); }

    /// Returns the fraction of the box that each material fills, by material name.
    std::map<std::string, double> computeMaterialFractions() const {
        std::vector<double> counts(m_world->palette().materials().size());
        forEach(m_box, [&](Vec3i cell) { ++counts[at(cell).material]; });
        std::map<std::string, double> fractionsByName;
        for (size_t id = 0; id < counts.size(); ++id) {
            if (counts[id] > 0) {
                fractionsByName[m_world->palette().materials()[id].name] =
                    counts[id] / static_cast<double>(m_box.volume());
            }
        }
        return fractionsByName;
    }

    /// Returns the 6-connected components of the voxels that satisfy `predicate`.
    template <typename Predicate>
    std::vector<std::vector<Vec3i>> findConnectedComponents(Predicate&& predicate) const {
        std::vector<std::vector<Vec3i>> components;
        std::vector<bool> visited(m_states.size());
        const auto tryVisit = [&](Vec3i cell) {
            const bool isNew = m_box.contains(cell) && !visited[m_box.indexOf(cell)] && predicate(cell);
            if (isNew) {
                visited[m_box.indexOf(cell)] = true;
            }
            return isNew;
        };
        forEach(m_box, [&](Vec3i start) {
            if (!tryVisit(start)) {
                return;
            }
            std::vector<Vec3i>& component = components.emplace_back(1, start);
            for (size_t queueIndex = 0; queueIndex < component.size(); ++queueIndex) {
                for (const Vec3i normal : faceNormals) {
                    if (tryVisit(component[queueIndex] + normal)) {
                        component.push_back(component[queueIndex] + normal);
                    }
                }
            }
        });
        return components;
    }

private:
    std::shared_ptr<const World> m_world;
    Box m_box;
    std::vector<StateId> m_states;
};

/// Samples the graded ground, biome and climate of `grid`, in `forEach` order.
inline GradedColumnSamples sampleWorldColumns(const World& world, const Rect& grid, int spacing = 1) {
    GradedColumnSamples samples;
    world.gradedTerrain().sampleColumns(Columns(grid, spacing), ColumnSamples::Detail::Climate, samples);
    return samples;
}

} // namespace voxplan::test
