#pragma once

#include <voxplan/Extensions.h>

#include <filesystem>
#include <map>
#include <string>
#include <variant>

namespace voxplan::sdk {

// A failure throws a std::runtime_error, whose message names the place and the cause.

/// The settings and hand edits of a `.voxplan` file.
class [[gnu::visibility("default")]] Document {
public:
    static Document open(const std::filesystem::path& file);
    static Document parse(std::string_view text);
    static Document preset(std::string_view name);

    std::string seed() const;
    void setSeed(const std::string& seed);
    /// Changes a setting, as `--set` does: `set("/terrain/seaLevel", "30")`.
    void set(const std::string& pointer, const std::string& json);

    /// Empty, unless the file was made by another version of the generator, so that its world may differ.
    std::string notice() const;
    /// The text of its file.
    std::string text() const;

private:
    friend class World;
    struct Data;
    explicit Document(std::shared_ptr<const Data> data) : m_data(std::move(data)) {}

    std::shared_ptr<const Data> m_data;
};

struct Material {
    enum class Kind : uint8_t { Solid, Cutout, Transparent, Liquid, Plant, Emissive };

    std::string name;
    /// As 0xRRGGBB, in sRGB.
    uint32_t color = 0;
    Kind kind = Kind::Solid;
};

/// One element of the plan, as the plan's GeoJSON has it.
struct Feature {
    enum class Geometry : uint8_t { Point, Line, Area };
    using Value = std::variant<bool, double, std::string, std::vector<double>>;

    /// Such as "street", "building" or "gate".
    std::string kind;
    std::string id;
    Geometry geometry = Geometry::Point;
    std::vector<Column> points;
    /// For a road, the altitude of each point.
    std::vector<double> altitudes;
    std::map<std::string, Value> properties;
};

struct Prop {
    /// That of its Feature.
    std::string id;
    std::string tag;
    /// Its type or its model.
    std::string name;
    /// The middle of its lowest layer.
    Position anchor;
    /// A step north, east, south or west.
    Column facing;
    bool wrecked = false;
};

/// A planned world, which never changes. Any thread may use it, and a copy is cheap.
class [[gnu::visibility("default")]] World {
public:
    explicit World(const Document& document, Extensions extensions = {});

    /// Everything that is built.
    std::vector<Feature> plan() const;
    std::vector<Prop> props() const;
    std::vector<Prop> propsTagged(std::string_view tag) const;

    /// Pavements, squares, bridges and highways count.
    bool isStreet(Column column) const;
    bool isBuilding(Column column) const;
    /// Under a building's roof, and within its outer walls.
    bool inInterior(Column column) const;

    /// The altitude of the top voxel of the land, as the plan has graded it.
    int groundAt(Column column) const;
    std::string biomeAt(Column column) const;

    const std::vector<Material>& materials() const;
    MaterialId material(const std::string& name) const;

    /// The position is in chunks.
    Chunk generate(Position chunk) const;
    /// `count` chunks from `lowest` upwards. They share work, so this is far quicker than one at a time.
    std::vector<Chunk> generateStack(Position lowest, int count) const;

private:
    struct Data;
    std::shared_ptr<Data> m_data;
};

} // namespace voxplan::sdk
