#include "Internals.h"
#include "core/generator/base/Error.h"
#include "core/generator/plan/PlanFeatures.h"
#include "core/generator/plan/Planner.h"
#include "core/generator/schema/Suggestion.h"
#include "core/generator/terrain/CallbackTerrain.h"

#include <ranges>

namespace voxplan::sdk {

struct World::Data {
    std::shared_ptr<const voxplan::World> world;
    Extensions extensions;
    std::vector<Material> materials;
    /// The host program's structures. Null while the detail generators run.
    std::unique_ptr<const StampCache> customStamps;
};

namespace {

// The public enums are cast from the generator's enums.
static_assert(std::to_underlying(Material::Kind::Emissive) == std::to_underlying(MaterialKind::Emissive));
static_assert(std::to_underlying(Feature::Geometry::Area) == std::to_underlying(PlanFeature::Geometry::Area));

constexpr voxplan::Box worldBounds = voxplan::Box::fromCenterAndRadius({}, 2 * maxWorldCoordinate);

/// The generator uses thread-local scratch storage, so a callback must not re-enter it.
class ReentrancyGuard {
public:
    ReentrancyGuard() {
        if (std::exchange(getActiveFlag(), true)) {
            throw Error("a terrain source or structure callback cannot sample terrain or generate chunks: "
                        "World is not reentrant.");
        }
    }
    ~ReentrancyGuard() { getActiveFlag() = false; }

private:
    static bool& getActiveFlag() {
        thread_local bool isActive = false;
        return isActive;
    }
};

ColumnFunction toColumnFunction(const std::function<float(Column)>& source) {
    return !source ? ColumnFunction() : [source](Vec2i column) { return source(toPublic(column)); };
}

std::shared_ptr<const voxplan::World> createInternalWorld(const Settings& settings,
                                                          const TerrainSource& source) {
    const ReentrancyGuard guard;
    if (!source.height) {
        return voxplan::World::create(settings);
    }
    const auto terrain = std::make_shared<const Terrain>(
        compileTerrain(settings, {toColumnFunction(source.height), toColumnFunction(source.moisture),
                                  toColumnFunction(source.temperature)}));
    Progress unusedProgress;
    return std::make_shared<const voxplan::World>(settings, terrain,
                                                  planWorld(settings, *terrain, unusedProgress));
}

voxplan::Structure toInternalStructure(const Structure& structure) {
    constexpr int64_t maxVoxelCount = int64_t{1} << 24U;
    constexpr int maxSideLength = 1024;
    const voxplan::Box bounds = toInternal(structure.bounds);
    if (bounds.empty() || bounds.intersected(worldBounds) != bounds ||
        std::max({bounds.size().x, bounds.size().y, bounds.size().z}) > maxSideLength ||
        bounds.volume() > maxVoxelCount) {
        throw Error("the structure at {}, {}, {} must lie in the world, with 1 to {} voxels along a side and "
                    "{} in all.",
                    bounds.min.x, bounds.min.y, bounds.min.z, maxSideLength, maxVoxelCount);
    }
    return {bounds, [sculpt = structure.sculpt](voxplan::Sculptor& internalSculptor) {
                Sculptor::Data data{internalSculptor};
                Sculptor sculptor(data);
                sculpt(sculptor);
            }};
}

GradedColumnSamples sampleColumn(const voxplan::World& world, Column column, ColumnSamples::Detail detail) {
    if (!worldBounds.contains({column.x, 0, column.z})) {
        throw Error("{}, {} is outside the world.", column.x, column.z);
    }
    const ReentrancyGuard guard;
    GradedColumnSamples samples;
    world.gradedTerrain().sampleColumns(Columns(Rect::fromCenterAndRadius({column.x, column.z}, 0)), detail,
                                        samples);
    return samples;
}

Feature::Value toPropertyValue(const Json& value) {
    using Value = Feature::Value;
    return value.is_boolean()  ? Value(value.get<bool>())
           : value.is_number() ? Value(value.get<double>())
           : value.is_string() ? Value(value.get<std::string>())
                               : Value(value.get<std::vector<double>>());
}

} // namespace

World::World(const Document& document, Extensions extensions) : m_data(std::make_shared<Data>()) {
    m_data->world = createInternalWorld(document.m_data->settings, extensions.terrain);
    const voxplan::World& world = *m_data->world;
    for (const voxplan::Material& material : world.palette().materials()) {
        m_data->materials.push_back(
            {material.name, material.color.hex(), static_cast<Material::Kind>(material.kind)});
    }
    std::vector<voxplan::Structure> structures;
    for (const DetailGenerator& generator : extensions.detailGenerators) {
        std::ranges::transform(generator(*this), std::back_inserter(structures), toInternalStructure);
    }
    m_data->customStamps =
        std::make_unique<const StampCache>(world.palette(), world.plan().grading, std::move(structures));
    m_data->extensions = std::move(extensions);
}

std::vector<Feature> World::plan() const {
    std::vector<Feature> features;
    for (const PlanFeature& internalFeature :
         collectFeatures(m_data->world->plan(), worldBounds.footprint())) {
        Feature& feature = features.emplace_back(internalFeature.kindName(), internalFeature.id(),
                                                 static_cast<Feature::Geometry>(internalFeature.geometry));
        std::ranges::transform(internalFeature.points, std::back_inserter(feature.points),
                               [](Vec2i point) { return toPublic(point); });
        feature.altitudes = internalFeature.elevations;
        for (const auto& property : internalFeature.properties.items()) {
            feature.properties[property.key()] = toPropertyValue(property.value());
        }
    }
    return features;
}

std::vector<Prop> World::props() const {
    std::vector<Prop> result;
    for (const voxplan::Prop* prop : m_data->world->plan().listProps()) {
        result.push_back({PlanFeature{PlanFeature::Kind::Prop, prop->id}.id(), prop->tag(), prop->name(),
                          toPublic(prop->anchor()), toPublic(prop->facing), prop->isWrecked});
    }
    return result;
}

std::vector<Prop> World::propsTagged(std::string_view tag) const {
    std::vector<Prop> result = props();
    std::erase_if(result, [&](const Prop& prop) { return prop.tag != tag; });
    return result;
}

bool World::isStreet(Column column) const {
    return m_data->world->plan().isStreet({column.x, column.z});
}

bool World::isBuilding(Column column) const {
    return m_data->world->plan().isBuilding({column.x, column.z});
}

bool World::inInterior(Column column) const {
    return m_data->world->plan().isInterior({column.x, column.z});
}

int World::groundAt(Column column) const {
    return sampleColumn(*m_data->world, column, ColumnSamples::Detail::Heights).ground.front();
}

std::string World::biomeAt(Column column) const {
    const GradedColumnSamples samples = sampleColumn(*m_data->world, column, ColumnSamples::Detail::Climate);
    return m_data->world->settings().biomes[samples.biomes.at(0, BiomeRole::Voxel)].name;
}

const std::vector<Material>& World::materials() const {
    return m_data->materials;
}

MaterialId World::material(const std::string& name) const {
    const auto match = std::ranges::find(materials(), name, &Material::name);
    if (match == materials().end()) {
        throw Error("{} is not one of the document's materials.{}", quoteText(name),
                    formatSuggestion(name, materials() | std::views::transform(&Material::name) |
                                               std::ranges::to<std::vector>()));
    }
    return static_cast<MaterialId>(match - materials().begin());
}

Chunk World::generate(Position chunk) const {
    return std::move(generateStack(chunk, 1).front());
}

std::vector<Chunk> World::generateStack(Position lowest, int count) const {
    constexpr int maxStackHeight = 256;
    if (!worldBounds.toGridCoordinates(chunkSize).contains(toInternal(lowest))) {
        throw Error("the chunk {}, {}, {} is outside the world.", lowest.x, lowest.y, lowest.z);
    }
    if (count < 1 || count > maxStackHeight) {
        throw Error("the stack's chunk count is {}; the valid range is 1 to {}.", count, maxStackHeight);
    }
    const Extensions& extensions = m_data->extensions;
    std::vector<Chunk> chunks;
    // Null for each chunk that `beforeChunk` has generated.
    std::vector<voxplan::Chunk*> targets;
    for (int chunkIndex = 0; chunkIndex < count; ++chunkIndex) {
        auto data = std::make_unique_for_overwrite<Chunk::Data>();
        data->world = m_data->world;
        data->position = toInternal(lowest) + Vec3i{0, chunkIndex, 0};
        targets.push_back(&data->states);
        chunks.emplace_back(std::move(data));
        if (extensions.beforeChunk && extensions.beforeChunk(*this, chunks.back())) {
            targets.back() = nullptr;
        }
    }
    if (std::ranges::count(targets, nullptr) < count) {
        const ReentrancyGuard guard;
        Vec3i currentPosition = toInternal(lowest);
        m_data->world->generate(
            currentPosition.column(), {lowest.y, lowest.y + count},
            [&](Vec3i position, const voxplan::Chunk& chunk) {
                if (voxplan::Chunk* target = targets[static_cast<size_t>(position.y - lowest.y)]) {
                    *target = chunk;
                }
                ++currentPosition.y;
            },
            [&](GenerationPass pass, voxplan::Chunk& chunk) {
                if (pass == GenerationPass::Stamps && m_data->customStamps) {
                    m_data->customStamps->blitToChunk(chunk, currentPosition);
                }
            });
    }
    for (Chunk& chunk : extensions.afterChunk ? chunks : std::span<Chunk>()) {
        extensions.afterChunk(*this, chunk);
    }
    return chunks;
}

} // namespace voxplan::sdk
