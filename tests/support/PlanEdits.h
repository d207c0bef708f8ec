#pragma once

#include "core/editing/PlanEditTransaction.h"
#include "core/generator/base/Error.h"
#include "support/Worlds.h"

namespace voxplan::test {

using EditKind = PlanEdit::Kind;

inline std::vector<Element> listElementsOfKind(const World& world, EditKind kind) {
    std::vector<Element> elements = PlanElementQuery(world.settings(), world.plan())
                                        .findInArea(Rect::fromCenterAndRadius({}, maxWorldCoordinate));
    std::erase_if(elements, [&](const Element& element) { return element.edit.kind != kind; });
    return elements;
}

inline Element findNearestElement(const World& world, EditKind kind, Vec2i position = {}) {
    return std::ranges::min(listElementsOfKind(world, kind), {}, [&](const Element& element) {
        return element.distanceTo(Vec2::fromVec2i(position));
    });
}

/// Runs `applyEdits` in a transaction and replans incrementally from `world`, as the main window does.
inline std::shared_ptr<const World>
applyPlanTransaction(const World& world, const std::function<void(PlanEditTransaction&)>& applyEdits) {
    PlanEditTransaction transaction(world.settings(), world.plan());
    applyEdits(transaction);
    Progress progress;
    return World::create(transaction.commit(), progress, &world);
}

inline std::shared_ptr<const World> createReseededWorld(const World& world, const std::string& seed) {
    return World::create(withAssignments(world.settings(), {"/seed=" + seed}));
}

inline void addRandomElement(PlanEditTransaction& transaction, RandomKey key, Vec2i position) {
    const auto pickNearbyPoint = [&](int pointIndex, int radius) {
        return position + Vec2i{key("x")(pointIndex).uniformInt(-radius, radius),
                                key("z")(pointIndex).uniformInt(-radius, radius)};
    };
    constexpr EditKind kinds[] = {
        EditKind::Building, EditKind::Building, EditKind::Prop,     EditKind::Prop,
        EditKind::Pole,     EditKind::Crater,   EditKind::Landmark, EditKind::Street,
        EditKind::Street,   EditKind::Street,   EditKind::River,    EditKind::Ridge,
        EditKind::Raise,    EditKind::Lower,    EditKind::Flatten,  EditKind::Paint};
    PlanEdit edit{.kind = key("kind").pickElement(kinds),
                  .position = position,
                  .points = {position, pickNearbyPoint(0, 60)},
                  .radius = key("radius").uniformInt(3, 15),
                  .height = key("height").uniformInt(1, 30)};
    edit.prop = static_cast<PropKind>(key("prop").uniformInt(0, static_cast<int>(PropKind::Spawn)));
    edit.model = key("model").bernoulli(0.2) ? std::optional<std::string>("boulder") : std::nullopt;
    edit.landmark = static_cast<LandmarkKind>(key("landmark").uniformInt(0, 2));
    edit.width = key("width").uniformInt(2, 20);
    edit.biome = "mire";
    edit.kind == EditKind::Building ? transaction.addBuilding(Rect::fromCenterAndSize(
                                          position, {key("w").uniformInt(6, 30), key("d").uniformInt(6, 30)}))
                                    : transaction.addElement(edit);
}

/// Applies one random user operation, valid or not, within `radius` of the origin.
inline void applyRandomEdit(PlanEditTransaction& transaction, RandomKey key, int radius) {
    const Vec2i position{key("x").uniformInt(-radius, radius), key("z").uniformInt(-radius, radius)};
    const Vec2i offset{key("dx").uniformInt(-25, 25), key("dz").uniformInt(-25, 25)};
    std::vector<Element> elements =
        key("again").bernoulli(0.3)
            ? transaction.createQuery().listStored()
            : transaction.createQuery().findInArea(Rect::fromCenterAndRadius({}, radius));
    const auto kind = static_cast<EditKind>(key("kind").uniformInt(0, static_cast<int>(EditKind::Block)));
    std::erase_if(elements,
                  [&](const Element& element) { return !element.isStored && element.edit.kind != kind; });
    if (elements.empty() || key("adds").bernoulli(0.25)) {
        addRandomElement(transaction, key("added"), position);
        return;
    }
    const Element element = key("element").pickElement(elements);
    const ElementIds ids{element.id()};
    PlanEdit updatedEdit = element.edit;
    updatedEdit.building = static_cast<BuildingType>(key("type").uniformInt(0, 6));
    updatedEdit.floorCount = key("floors").uniformInt(1, 12);
    updatedEdit.damage = key("damage").uniform01();
    updatedEdit.width = key("width").uniformInt(2, 32);
    const Polyline handles = element.handles();
    const auto handleIndex =
        static_cast<size_t>(key("handle").uniformInt(0, std::max(static_cast<int>(handles.size()) - 1, 0)));
    switch (key("action").uniformInt(0, 9)) {
    case 0: transaction.rotateElements(ids, 1); break;
    case 1: transaction.rerollElements(ids); break;
    case 2: transaction.setLocked(ids, !element.edit.isLocked()); break;
    case 3: transaction.removeElements({element.id(), element.id()}); break;
    case 4: transaction.updateElement(element, updatedEdit); break;
    case 5: transaction.pasteElements({element.edit}, position); break;
    case 6:
        handles.empty() ? transaction.moveElements(ids, offset)
                        : transaction.dragHandle(element.id(), handleIndex, handles[handleIndex] + offset);
        break;
    default: transaction.moveElements(ids, offset); break;
    }
}

/// Returns settings for a small district, with the model and the biome that `addRandomElement` uses.
inline Settings makeEditableTownSettings(int seed, int size = 220) {
    return withAssignments(
        loadPreset(defaultPreset),
        {"/seed=" + std::to_string(seed), "/detailGenerators/0/size=" + std::to_string(size),
         R"(/models/-={"kind": "voxels", "name": "boulder", "symbols": [{"symbol": "o", "material": "gold"}], "layers": ["ooo", "o.."]})",
         R"(/biomes/-={"name": "mire", "top": "moss", "zones": []})"});
}

} // namespace voxplan::test
