#include "core/generator/sculpt/Structures.h"

#include "core/generator/base/Translation.h"
#include "core/generator/sculpt/Roadway.h"
#include "core/generator/sculpt/buildings/Building.h"
#include "core/generator/sculpt/district/DistrictStructures.h"
#include "core/generator/sculpt/props/Props.h"

#include <memory>

namespace voxplan {
namespace {

class StructureCollector {
public:
    StructureCollector(const Settings& settings, const WorldPlan& plan, const Palette& palette)
        : m_settings(settings), m_plan(plan), m_palette(palette) {}

    std::vector<Structure> takeStructures() { return std::move(m_structures); }

    void operator()(const DistrictSettings& settings) {
        const auto districtIndex = static_cast<size_t>(
            std::ranges::find(m_plan.districts, settings.id, &DistrictPlan::id) - m_plan.districts.begin());
        if (districtIndex == m_plan.districts.size()) {
            return;
        }
        const DistrictPlan& district = m_plan.districts[districtIndex];
        const auto districtContext =
            std::make_shared<const DistrictContext>(district, settings.style, m_palette);
        const size_t firstStructureIndex = m_structures.size();
        forEach(district.bounds.toGridCoordinates(chunkSize), [&](Vec2i tile) {
            addStructure(
                computePavingBounds(m_plan.grading, districtIndex, tile),
                [districtContext, districtIndex](Sculptor& sculptor) {
                    sculptPaving(sculptor, *districtContext, districtIndex);
                },
                markForTranslation("paving"), std::nullopt, &district);
        });
        addRoads(district.approaches, {districtContext->alley, std::nullopt, districtContext->rampart, true},
                 markForTranslation("road"));

        addElements(district.towers, districtContext, markForTranslation("tower"));
        addElements(district.curtains, districtContext, "wall");
        addElements(district.buildings, districtContext, "building");
        addElements(district.archways, districtContext, markForTranslation("archway"));
        addElements(district.landmark ? std::span(&*district.landmark, 1) : std::span<const Landmark>(),
                    districtContext, "landmark");
        addProps(district.props,
                 {districtContext->materials, settings.style.tree, settings.style.accentColors});
        addElements(district.poles, std::make_shared<const MaterialSet>(districtContext->materials), "pole");
        for (Structure& structure : std::span(m_structures).subspan(firstStructureIndex)) {
            structure.sculpt = [districtContext,
                                sculptWithoutSnow = std::move(structure.sculpt)](Sculptor& sculptor) {
                sculptWithoutSnow(sculptor);
                applySnow(sculptor, *districtContext);
            };
        }
        addElements(district.cables, std::make_shared<const MaterialSet>(districtContext->materials),
                    markForTranslation("cable"));
    }

    void operator()(const HighwaySettings& settings) {
        const RoadStyle style{m_palette.createVoxel(settings.surfaceMaterial),
                              m_palette.createVoxel(settings.markingMaterial),
                              m_palette.createVoxel(settings.viaductMaterial)};
        addRoads(m_plan.highway.links, style, "highway");
        addRoads(m_plan.highway.crossings, style, "highway");
    }

    void operator()(const DressingSettings& settings) {
        static constexpr Color hazardColors[] = {Color::fromHex(0xc23b2e)};
        const MaterialSet materials(settings.detailMaterials, m_palette);
        addProps(m_plan.dressing.props, {materials, settings.tree, hazardColors, &settings});
        addElements(m_plan.dressing.cables, std::make_shared<const MaterialSet>(materials),
                    markForTranslation("cable"));
    }

    /// Adds the props that use a custom model. They need no generator's materials and are stamped last.
    void addModels() {
        for (const Prop* prop : m_plan.listProps()) {
            if (prop->kind == PropKind::CustomModel) {
                const Model& model = *m_settings.findModel(prop->modelName);
                addStructure(
                    computePlacedModelBounds(model, *prop),
                    [&model, prop](Sculptor& sculptor) { placeModel(sculptor, model, *prop); }, prop->name(),
                    prop->id, prop);
            }
        }
    }

private:
    void addStructure(const Box& bounds, std::function<void(Sculptor&)> sculptFunction, const char* kind,
                      std::optional<RandomKey> key, StructureSource source) {
        if (!bounds.empty()) {
            m_structures.push_back({bounds, std::move(sculptFunction), kind, key, source});
        }
    }

    template <typename Elements, typename Context>
    void addElements(const Elements& elements, const std::shared_ptr<const Context>& context,
                     const char* kind) {
        for (const auto& element : elements) {
            addStructure(
                computeBounds(element),
                [context, &element](Sculptor& sculptor) { sculpt(sculptor, *context, element); }, kind,
                getElementId(element), &element);
        }
    }

    void addProps(const std::vector<Prop>& props, const PropStyle& style) {
        const auto sharedStyle = std::make_shared<const PropStyle>(style);
        for (const Prop& prop : props) {
            if (prop.kind != PropKind::CustomModel) {
                addStructure(
                    computeBounds(prop, style),
                    [sharedStyle, &prop](Sculptor& sculptor) { sculpt(sculptor, *sharedStyle, prop); },
                    prop.name(), prop.id, &prop);
            }
        }
    }

    void addRoads(const std::vector<Road>& roads, const RoadStyle& style, const char* kind) {
        for (const Road& road : roads) {
            for (size_t segmentIndex = 0; segmentIndex < road.segmentCount(); ++segmentIndex) {
                addStructure(
                    computeBounds(road, segmentIndex),
                    [style, &road, segmentIndex](Sculptor& sculptor) {
                        sculpt(sculptor, style, road, segmentIndex);
                    },
                    kind, road.key, &road);
            }
        }
    }

    const Settings& m_settings;
    const WorldPlan& m_plan;
    const Palette& m_palette;

    std::vector<Structure> m_structures;
};

} // namespace

std::vector<Structure> collectStructures(const Settings& settings, const WorldPlan& plan,
                                         const Palette& palette) {
    StructureCollector collector(settings, plan, palette);
    for (const DetailGenerator& generator : settings.detailGenerators) {
        std::visit(collector, generator);
    }
    collector.addModels();
    return collector.takeStructures();
}

} // namespace voxplan
