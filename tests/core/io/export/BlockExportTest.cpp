#include "support/ReadBack.h"

namespace voxplan::test {

class BlockExportTest : public QObject {
    Q_OBJECT

    ExportFixture m_files;

    /// Creates a row of `count` voxels eastward from (0, 40, 0). Each has its own material, color and block
    /// name.
    static std::shared_ptr<const World> createMaterialRow(int count) {
        Settings settings = makeFlatSettings(30);
        for (int index = 0; index < count; ++index) {
            const std::string name = "m" + std::to_string(index);
            settings.materials.push_back({.name = name,
                                          .color = Color::fromHex(static_cast<uint32_t>(index) * 0xff01),
                                          .minecraft = name});
            settings.voxelEdits =
                withBoxFilled(settings.voxelEdits, Box::fromCenterAndRadius({index, 40, 0}, 0), name);
        }
        return World::create(settings);
    }

private Q_SLOTS:
    void voxKeepsAllVoxelsAtAnyWidth() {
        const auto world = World::create(makeFlatSettings(-20));
        for (const int width : {255, 256, 257, 2100}) {
            const Json report = m_files.writeExport(*world, "strip.vox",
                                                    {.box = Box{{-100, -21, -1}, {width - 100, -15, 2}}});
            QCOMPARE(report["files"].size(), width > 2000 ? 2U : 1U);
            for (const Json& file : report["files"]) {
                const QByteArray bytes = readFileBytes(QString::fromStdString(file));
                for (qsizetype sizeChunkOffset = bytes.indexOf("SIZE"); sizeChunkOffset >= 0;
                     sizeChunkOffset = bytes.indexOf("SIZE", sizeChunkOffset + 1)) {
                    QCOMPARE_LE(qFromLittleEndian<int32_t>(bytes.data() + sizeChunkOffset + 12), 256);
                }
                std::set<Vec3i> cells;
                std::ranges::transform(parseVox(bytes).voxels, std::inserter(cells, cells.end()),
                                       &std::pair<Vec3i, uint8_t>::first);
                const int widthPerFile = width / static_cast<int>(report["files"].size());
                QCOMPARE(std::ssize(cells), widthPerFile * 2 * 3);
                QCOMPARE_EQ(*cells.begin(), (Vec3i{-(widthPerFile / 2), 0, -2}));
                QCOMPARE_EQ(*cells.rbegin(), (Vec3i{widthPerFile - widthPerFile / 2 - 1, 1, 0}));
            }
        }
    }

    void voxKeepsExactColorsUpToPaletteLimit() {
        for (const int count : {1, 255, 256}) {
            const Json report = m_files.writeExport(*createMaterialRow(count), "row.vox",
                                                    {.box = Box{{0, 40, 0}, {count, 41, 1}}});
            const VoxContents contents = parseVox(m_files.readFile("row.vox"));
            const auto exactColorCount = std::ranges::count_if(contents.voxels, [&](const auto& voxel) {
                return contents.colors[voxel.second].color.hex() ==
                       static_cast<uint32_t>(voxel.first.x + count / 2) * 0xff01;
            });
            QCOMPARE_EQ(std::ssize(contents.voxels), count);
            QCOMPARE_EQ(exactColorCount, std::min(count, 255));
            QCOMPARE(report.contains("notes"), count > 255);
        }
    }

    void voxKeepsSurfaceTypesAndHalfVoxels() {
        Settings settings =
            makeFlatSettings(30, {R"(/strata=[{"material": "window"}, {"material": "fire"}])"});
        settings.voxelEdits =
            withBoxEdited(withBoxFilled({}, Box::fromCenterAndRadius({0, 40, 0}, 0), "window"),
                          Box::fromCenterAndRadius({1, 40, 0}, 0),
                          VoxelEdit{VoxelEdit::Kind::Place, "fire", white, getOctantBit({1, 1, 0})});
        m_files.writeExport(*World::create(settings), "fine.vox",
                            {.box = Box{{0, 40, 0}, {2, 41, 1}}, .halfVoxels = true});
        const VoxContents contents = parseVox(m_files.readFile("fine.vox"));
        QCOMPARE_EQ(contents.voxels.size(), 9);
        QCOMPARE_EQ(contents.voxels.back().first, (Vec3i{1, 1, -1}));
        QCOMPARE_EQ(contents.colors[contents.voxels.front().second].surfaceType,
                    VoxPalette::SurfaceType::Glass);
        QCOMPARE_EQ(contents.colors[contents.voxels.back().second].surfaceType,
                    VoxPalette::SurfaceType::Emit);
    }

    void schemEncodesMultiByteIdsAndGroundOffset() {
        m_files.writeExport(*createMaterialRow(200), "row.schem", {.box = Box{{0, 25, -3}, {200, 45, 4}}});
        const SchemFile schem(m_files.readFile("row.schem"));
        QCOMPARE_GT(schem.paletteSize, 200);
        QCOMPARE_EQ(schem.readIntTag("PaletteMax"), schem.paletteSize);
        for (int index = 0; index < 200; ++index) {
            QCOMPARE(schem.blocks.at({index, 15, 3}), "minecraft:m" + QByteArray::number(index));
        }
        QCOMPARE_EQ(schem.readIntTag("\x07Version"), 2);
        QCOMPARE_EQ(schem.readIntTag("DataVersion"), 2586);
        QCOMPARE((Vec3i{schem.readIntTag("WEOffsetX"), schem.readIntTag("WEOffsetY"),
                        schem.readIntTag("WEOffsetZ")}),
                 (Vec3i{-100, -6, -3}));
    }

    void exportsSlabsStairsAndPersistentLeaves() {
        Settings settings =
            makeFlatSettings(30, {R"(/strata=[{"material": "timber"}, {"material": "leaves"}])"});
        const Shape north = computeHalfShape({0, 0, -1});
        const Shape east = computeHalfShape({1, 0, 0});
        const std::tuple<const char*, int, const char*, const char*> cases[] = {
            {"timber", lowerSlab, "minecraft:spruce_slab[type=bottom,", "stairs:slab_wood 0"},
            {"timber", upperSlab, "minecraft:spruce_slab[type=top,", "stairs:slab_wood 20"},
            {"timber", lowerSlab | north, "minecraft:spruce_stairs[facing=north,half=bottom,",
             "stairs:stair_wood 0"},
            {"timber", upperSlab | east, "minecraft:spruce_stairs[facing=east,half=top,",
             "stairs:stair_wood 23"},
            {"timber", east, "minecraft:spruce_planks", "default:wood 0"},
            {"leaves", fullCubeShape, "minecraft:oak_leaves[distance=7,persistent=true]",
             "default:leaves 1"}};
        for (const auto& [material, shape, expectedMinecraftBlock, expectedLuantiNode] : cases) {
            const Box cell = Box::fromCenterAndRadius({0, 40, 0}, 0);
            settings.voxelEdits =
                withBoxEdited({}, cell, VoxelEdit{VoxelEdit::Kind::Place, material, white, shape});
            m_files.writeExport(*World::create(settings), "one.schem", {.box = cell});
            m_files.writeExport(*World::create(settings), "one.mts", {.box = cell});
            VERIFY_CONTAINS(SchemFile(m_files.readFile("one.schem")).blocks.at({}), expectedMinecraftBlock);
            QCOMPARE(parseMtsBlocks(m_files.readFile("one.mts")).at({}), expectedLuantiNode);
        }
    }

    void normalizesAndValidatesBlockName() {
        const auto exportBlock = [&](const std::string& blockName) {
            Settings settings = makeFlatSettings(30);
            for (Material& material : settings.materials) {
                material.minecraft = blockName;
            }
            m_files.writeExport(*World::create(settings), "one.schem",
                                {.box = Box::fromCenterAndRadius({0, 30, 0}, 0)});
            return SchemFile(m_files.readFile("one.schem")).blocks.at({});
        };
        QCOMPARE(exportBlock(" Oak Log[axis=x]"), "minecraft:oak_log[axis=x]");
        VERIFY_CONTAINS(captureErrorMessage([&] { exportBlock("oak!"); }),
                        R"(has "oak!" for its Minecraft block)");
    }
};

VOXPLAN_TEST(BlockExportTest)

} // namespace voxplan::test

#include "BlockExportTest.moc"
