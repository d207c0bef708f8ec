#include "core/generator/settings/declarations/SectionCodecs.h"

#include <charconv>

namespace voxplan::declare {
namespace {

using EditField = FieldBinding<PlanEdit>;

/// A string of 16 hexadecimal digits is the key's bits. Any other string is hashed.
Codec<RandomKey> makeRandomKeyCodec() {
    return {makeNameCodec().type, [](RandomKey key) { return Json(fmt::format("{:016x}", key.bits())); },
            [](const Json& json) {
                const auto digits = json.get<std::string>();
                uint64_t bits = 0;
                const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), bits, 16).ptr;
                return digits.size() == 16 && end == digits.data() + 16 ? RandomKey::fromBits(bits)
                                                                        : RandomKey()(digits);
            }};
}

Codec<Vec2i> makeEditPositionCodec() {
    return makeVec2iCodec(makeIntegerCodec(-maxWorldCoordinate, maxWorldCoordinate, "m"));
}

EditField makeKeyField() {
    return {"key", &PlanEdit::key, makeRandomKeyCodec(), nullptr, "Tells it from the others of its kind."};
}

EditField makePointsField(double minCount, double maxCount, const char* help) {
    return {"points", &PlanEdit::points, makeListCodec(makeEditPositionCodec(), minCount, maxCount), nullptr,
            help};
}

EditField makeStateField() {
    return {"state", &PlanEdit::state,
            makeEnumCodec<PlanEdit::State>({"edited", "locked", "edited-and-locked", "removed"}), nullptr,
            "Generated streets give way to a locked building. What is removed is not built."};
}

/// The codec of an element that belongs to a district, or to none if its district id is 0.
Codec<PlanEdit> makeElementCodec(const char* kind, std::vector<EditField> fields) {
    fields.insert(fields.begin(),
                  {{"district", &PlanEdit::district, makeIntegerCodec(0, 1'000'000), nullptr,
                    "The id of the district whose centre its places are taken from. At 0 they are taken "
                    "from the origin."},
                   makeStateField()});
    return makeRecordCodec<PlanEdit>(kind, fields);
}

Codec<PlanEdit> makeEditVariantCodec(const std::vector<Codec<PlanEdit>>& records,
                                     PlanEdit::Kind firstKind = {}) {
    Codec<PlanEdit> codec = makeTaggedStructCodec(&PlanEdit::kind, records, firstKind);
    codec.type.requiresKind = true;
    return codec;
}

struct CommonEditFields {
    using E = PlanEdit;

    EditField key = makeKeyField();
    EditField position{"at", &E::position, makeEditPositionCodec(), "Position", "Its middle, as X and Z."};
    EditField replacedPosition{"replaces", &E::replacedPosition, makeOptionalCodec(makeEditPositionCodec()),
                               nullptr, "A column of the generated element that it takes the place of."};
    EditField appearanceSeed{"look", &E::appearanceSeed, makeRandomKeyCodec(), nullptr,
                             "The root of the random choices about its details."};
    EditField facing{"facing", &E::facing, makeEnumCodec<Heading>({"east", "south", "west", "north"}),
                     "Facing", "The way that its front looks."};
};

Codec<PlanEdit> makeBuildingEditCodec(const CommonEditFields& common) {
    using E = PlanEdit;
    const auto floorCountCodec = makeIntegerCodec(1, 12);
    const auto annexCodec = makeRecordCodec<Annex>({
        {"side", &Annex::side, makeEnumCodec<Annex::Side>({"front", "right", "back", "left"}), "Side",
         "The wall that it stands against, for someone leaving by the door."},
        {"from", &Annex::startOffset, makeIntegerCodec(0, E::maxBuildingSize, "m"), "Start",
         "Where it starts, clockwise along that wall."},
        {"length", &Annex::length, makeIntegerCodec(5, E::maxBuildingSize, "m"), "Length",
         "Along that wall, as far as the wall goes."},
        {"depth", &Annex::depth, makeIntegerCodec(3, E::maxBuildingSize, "m"), "Depth",
         "How far it stands out."},
        {"floors", &Annex::floorCount, floorCountCodec, "Floors", "It has no more than the main wing."},
    });
    return makeElementCodec(
        "building",
        {common.key,
         common.replacedPosition,
         {"type", &E::building, makeEnumCodecFromTable<BuildingType>(buildingTypeNames), "Type",
          "What it is built as. Most types need more room than a house."},
         {"floors", &E::floorCount, floorCountCodec, "Floors",
          "Of the main wing. Stairs need one side of 8 m."},
         {"damage", &E::damage, makeFractionCodec(), "Damage", "From untouched to a ruin."},
         {"followsFront", &E::followsFront, makeBooleanCodec(), "Follows the front",
          "Its damage comes from the frontline, wherever either is moved."},
         common.position,
         {"size", &E::size,
          makeVec2iCodec(
              makeIntegerCodec(getMinBuildingSideLength(BuildingType::House), E::maxBuildingSize, "m")),
          "Size", "Of the main wing: from front to back, and from side to side."},
         common.facing,
         {"door", &E::doorOffset, makeIntegerCodec(2, E::maxBuildingSize, "m"), "Door",
          "Clockwise along the front wall. A door that would be blocked moves to where it is not."},
         {"quarter", &E::quarter, makeEnumCodecFromTable<Quarter>(quarterNames), nullptr,
          "The quarter that it was built for."},
         common.appearanceSeed,
         {"wings", &E::annexes, makeListCodec(annexCodec, 0, 4), "Wings",
          "Lower parts against its walls, one to a wall."}});
}

Codec<PlanEdit> makePropEditCodec(const CommonEditFields& common) {
    using E = PlanEdit;
    std::vector<std::string> typeNames;
    std::ranges::transform(getPropTypes().first(static_cast<size_t>(PropKind::CustomModel)),
                           std::back_inserter(typeNames), &PropType::name);
    return makeElementCodec(
        "prop", {common.key,
                 common.replacedPosition,
                 {"type", &E::prop, makeEnumCodec<PropKind>(typeNames), "Type",
                  "What stands there, unless it has a model."},
                 {"model", &E::model, makeOptionalCodec(makeReferenceCodec("models")), "Model",
                  "One of the document's models, which then stands there instead."},
                 {"tag", &E::tag, makeOptionalCodec(makeNameCodec()), "Tag",
                  "What a game would use it for. Left empty, it is the type's own."},
                 {"wrecked", &E::wrecked, makeBooleanCodec(), "Wrecked", "Burnt and broken."},
                 common.position,
                 common.facing,
                 {"size", &E::size, makeVec2iCodec(makeIntegerCodec(1, 2 * maxSmallModelSideLength + 1, "m")),
                  nullptr, "The ground that a rock or a model takes."},
                 {"height", &E::height, makeIntegerCodec(0, maxModelSideLength, "m"), nullptr,
                  "Of a rock or a crane."},
                 common.appearanceSeed});
}

} // namespace

Codec<PlanEdit> makePlanEditCodec() {
    using E = PlanEdit;
    const CommonEditFields common;
    const std::vector pointElementFields{common.key, common.replacedPosition, common.position};
    return makeEditVariantCodec({
        makeElementCodec("pole", pointElementFields),
        makePropEditCodec(common),
        makeElementCodec("junction", pointElementFields),
        makeElementCodec("gate", pointElementFields),
        makeElementCodec("corner", pointElementFields),
        makeBuildingEditCodec(common),
        makeElementCodec("landmark",
                         {{"type", &E::landmark, makeEnumCodecFromTable<LandmarkKind>(landmarkKindNames),
                           "Type", "What it is built as."},
                          common.position,
                          {"radius", &E::radius,
                           makeIntegerCodec(E::landmarkRadiusRange.min, E::landmarkRadiusRange.max, "m"),
                           "Reach", "From its middle to its walls."},
                          common.facing,
                          common.appearanceSeed}),
        makeElementCodec(
            "crater",
            {common.key,
             common.replacedPosition,
             common.position,
             {"radius", &E::radius, makeIntegerCodec(E::craterRadiusRange.min, E::craterRadiusRange.max, "m"),
              "Radius", "To the inside of its rim."}}),
        makeElementCodec("frontline",
                         {makePointsField(2, E::maxPointCount, "The line that the damage follows.")}),
        makeElementCodec("old-town",
                         {common.position,
                          {"radius", &E::radius,
                           makeIntegerCodec(E::oldTownRadiusRange.min, E::oldTownRadiusRange.max, "m"),
                           "Radius", "It stops short of the wall, and leaves room for the market."}}),
        makeElementCodec(
            "wall", {{"at", &E::position, makeEditPositionCodec(), nullptr, "The middle of the town."},
                     makePointsField(2, E::maxPointCount, "The ring street just inside the wall, clockwise."),
                     {"gates", &E::gateIndices, makeListCodec(makeIntegerCodec(0, E::maxPointCount), 0, 8),
                      nullptr, "Which of those corners have a gate, rising from 0."}}),
        makeElementCodec("street", {common.key,
                                    common.replacedPosition,
                                    {"class", &E::street, makeEnumCodecFromTable<StreetKind>(streetKindNames),
                                     "Class", "Decides its paving, its pavements and what lines it."},
                                    {"width", &E::width, makeIntegerCodec(2, 32, "m"), "Width",
                                     "From building line to building line."},
                                    makePointsField(2, 2, "Its ends.")}),
        makeRecordCodec<E>(
            "highway", {makeStateField(),
                        {"joins", &E::endpointDistrictIds, makeIntervalCodec(makeIntegerCodec(1, 1'000'000)),
                         nullptr, "The ids of the districts at its ends."},
                        makePointsField(0, E::maxWaypointCount,
                                        "The waypoints that it passes, from the lower id to the higher.")}),
        makeElementCodec("block",
                         {common.key,
                          {"at", &E::position, makeEditPositionCodec(), nullptr, "Anywhere inside it."},
                          {"roll", &E::variantIndex, makeIntegerCodec(0, 1'000'000), "Roll",
                           "Each number gives it other lots and buildings. 0 is as generated."}}),
        makeElementCodec(
            "district",
            {{"at", &E::position, makeEditPositionCodec(), "Position",
              "Its middle, as X and Z. The land stays as it is."},
             {"size", &E::districtSize,
              makeOptionalCodec(makeIntegerCodec(DistrictSettings::minSize, DistrictSettings::maxSize, "m")),
              "Size", "The side of the square that it fits in. Left empty, it is the district's own."},
             {"drawn", &E::isDrawn, makeBooleanCodec(), nullptr,
              "It was added on the map, so reverting this takes it away."}}),
    });
}

Codec<PlanEdit> makeStrokeCodec() {
    using E = PlanEdit;
    const auto makeStrokeKindCodec = [](const char* kind, const char* radiusHelp,
                                        const EditField& parameterField) {
        return makeRecordCodec<E>(
            kind, {makeKeyField(),
                   {"radius", &E::radius, makeIntegerCodec(2, E::maxStrokeRadius, "m"), "Radius", radiusHelp},
                   parameterField,
                   makePointsField(1, E::maxPointCount, "A smooth line runs through these.")});
    };
    constexpr const char* defaultRadiusHelp = "From its middle to where it ends.";
    const EditField heightField{"height", &E::height, makeIntegerCodec(1, 128, "m"), "Height",
                                "How much it adds along its middle."};
    return makeEditVariantCodec(
        {
            makeStrokeKindCodec(
                "river", "From its middle to its banks.",
                {"depth", &E::height, makeIntegerCodec(1, 32, "m"), "Depth", "Of the water in its middle."}),
            makeStrokeKindCodec("ridge", defaultRadiusHelp, heightField),
            makeStrokeKindCodec("raise", defaultRadiusHelp, heightField),
            makeStrokeKindCodec("lower", defaultRadiusHelp,
                                {"depth", &E::height, makeIntegerCodec(1, 128, "m"), "Depth",
                                 "How much it takes away along its middle."}),
            makeStrokeKindCodec("flatten", "How far it is quite level.",
                                {"altitude", &E::height, makeIntegerCodec(-2048, 2048, "m"), "Altitude",
                                 "Of the ground that it leaves."}),
            makeStrokeKindCodec("paint", defaultRadiusHelp,
                                {"biome", &E::biome, makeReferenceCodec("biomes"), "Biome",
                                 "What covers the land there, whatever its climate."}),
        },
        E::Kind::River);
}

} // namespace voxplan::declare
