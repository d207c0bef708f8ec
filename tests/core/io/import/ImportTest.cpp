#include "core/io/import/Import.h"
#include "core/generator/settings/Invalidation.h"
#include "core/generator/settings/Presets.h"
#include "core/io/export/VoxExport.h"
#include "core/io/import/HeightmapFile.h"
#include "support/PlanEdits.h"
#include "support/ReadBack.h"

#include <QImage>

namespace voxplan::test {

class ImportTest : public QObject {
    Q_OBJECT

    ExportFixture m_files;

    static QByteArray encodeInts(std::initializer_list<int32_t> values) {
        return {reinterpret_cast<const char*>(std::data(values)), 4 * std::ssize(values)};
    }
    static QByteArray encodeChunk(const char* id, const QByteArray& content) {
        return id + encodeInts({static_cast<int>(content.size()), 0}) + content;
    }
    static QByteArray encodeAttributes(const QByteArrayList& strings = {}) {
        QByteArray bytes = encodeInts({static_cast<int>(strings.size() / 2)});
        for (const QByteArray& text : strings) {
            bytes += encodeInts({static_cast<int>(text.size())}) + text;
        }
        return bytes;
    }
    static QByteArray encodeTransformNode(int id, int child, const QByteArrayList& frame,
                                          const QByteArrayList& nodeAttributes = {}) {
        return encodeChunk("nTRN", encodeInts({id}) + encodeAttributes(nodeAttributes) +
                                       encodeInts({child, -1, 0, 1}) + encodeAttributes(frame));
    }
    static QByteArray encodeVoxFile(const QByteArray& chunks, int version = 150) {
        return "VOX " + encodeInts({version}) + "MAIN" + encodeInts({0, static_cast<int>(chunks.size())}) +
               chunks;
    }
    /// Encodes three voxels: one at the corner, one two voxels east of it, and one north of it.
    static QByteArray encodeCornerModel() {
        return encodeChunk("SIZE", encodeInts({3, 2, 1})) +
               encodeChunk("XYZI", encodeInts({3, 0x01000000, 0x02000002, static_cast<int>(0xff000100)}));
    }

    static QByteArray encodeScene(int secondChild = 3) {
        return encodeCornerModel() + encodeTransformNode(0, 1, {"_t", "100 0 0"}) +
               encodeChunk("nGRP", encodeInts({1}) + encodeAttributes() + encodeInts({3, 2, 4, 5})) +
               encodeTransformNode(2, 3, {}) +
               encodeChunk("nSHP",
                           encodeInts({3}) + encodeAttributes() + encodeInts({1, 0}) + encodeAttributes()) +
               encodeTransformNode(4, secondChild, {"_r", "17", "_t", "200 0 7"}) +
               encodeTransformNode(5, 3, {"_t", "0 9 0"}, {"_hidden", "1"});
    }

    ImportResult importBytes(const QString& name, const QByteArray& bytes,
                             const Settings& baseSettings = makePlainSettings(),
                             const ImportOptions& options = {}) const {
        writeFileBytes(m_files.getFilePath(name), bytes);
        return importFile(baseSettings, m_files.getFilePath(name), options);
    }

    static std::map<Vec3i, uint32_t> getModelColors(const Settings& settings) {
        std::map<Vec3i, uint32_t> colors;
        std::get<VoxelModel>(settings.models.back()).forEachVoxel([&](Vec3i cell, const ModelSymbol& symbol) {
            colors[cell] =
                std::ranges::find(settings.materials, symbol.material, &Material::name)->color.hex();
        });
        return colors;
    }

private Q_SLOTS:
    void importsFirstFrameWithDefaultPalette() {
        const QByteArray file = encodeVoxFile(encodeChunk("PACK", encodeInts({2})) + encodeCornerModel() +
                                              encodeChunk("SIZE", encodeInts({9, 9, 9})) +
                                              encodeChunk("XYZI", encodeInts({1, 0x05080808})));
        const Settings first = importBytes("my tree.vox", file).settings;
        QVERIFY(
            getModelColors(first) ==
            (std::map<Vec3i, uint32_t>{{{0, 0, 1}, 0xffffff}, {{2, 0, 1}, 0xffffcc}, {{0, 0, 0}, 0x111111}}));
        const Settings second =
            importBytes("my tree.vox", file, first, {.biomes = {first.biomes[0].name}}).settings;
        QCOMPARE_EQ(getModelName(first.models.back()), "my tree");
        QCOMPARE_EQ(second.models.size(), first.models.size() + 1);
        QCOMPARE_EQ(second.materials.size(), first.materials.size());
        QCOMPARE(second.biomes[0].trees.back().model, getModelName(second.models.back()));
        QCOMPARE(importBytes("old.vox", file, makePlainSettings(), {.useNearestMaterials = true})
                     .settings.materials.size(),
                 makePlainSettings().materials.size());
    }

    void appliesSceneTransformsAndRoundTrips() {
        const Settings settings = importBytes("scene.vox", encodeVoxFile(encodeScene(), 200)).settings;
        // The second instance is rotated 90° counterclockwise, so its two sides point north and west.
        QVERIFY(getModelColors(settings) == (std::map<Vec3i, uint32_t>{{{0, 0, 2}, 0xffffff},
                                                                       {{2, 0, 2}, 0xffffcc},
                                                                       {{0, 0, 1}, 0x111111},
                                                                       {{201, 7, 2}, 0xffffff},
                                                                       {{201, 7, 0}, 0xffffcc},
                                                                       {{200, 7, 2}, 0x111111}}));
        exportModel(parseDocument(formatDocument(settings)).settings, "scene",
                    m_files.getFilePath("again.vox"), false);
        QVERIFY(
            getModelColors(importFile(makePlainSettings(), m_files.getFilePath("again.vox"), {}).settings) ==
            getModelColors(settings));
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            importBytes("scene.vox", encodeVoxFile(encodeScene()), makePlainSettings(),
                                        {.biomes = {makePlainSettings().biomes[0].name}});
                        }),
                        "can only be a prop");
    }

    void widePropDoesNotRemoveDistrictProps() {
        const auto world = World::create(
            importBytes("scene.vox", encodeVoxFile(encodeScene()), makeEditableTownSettings(1)).settings);
        const auto editedWorld = applyPlanTransaction(*world, [](PlanEditTransaction& transaction) {
            transaction.addElement({.kind = EditKind::Prop, .position = {150, 0}, .model = "scene"});
        });
        QVERIFY(editedWorld->plan().editConflicts.empty());
        QCOMPARE_EQ(editedWorld->plan().districts.front().props, world->plan().districts.front().props);
        QCOMPARE_GT(editedWorld->stampCache().structures().back().bounds.footprint().longSide(), 200);
    }

    void rejectsCorruptVoxFileWithReason() {
        const QByteArray validFile = encodeVoxFile(encodeScene());
        VERIFY_CONTAINS(captureErrorMessage([&] { importBytes("a.vox", validFile.chopped(5)); }),
                        "a.vox: the file is truncated");
        VERIFY_CONTAINS(captureErrorMessage([&] { importBytes("a.vox", encodeVoxFile(encodeScene(1))); }),
                        "has a cycle");
        VERIFY_CONTAINS(
            captureErrorMessage([&] { importBytes("a.vox", encodeVoxFile(encodeCornerModel(), 300)); }),
            "version 300");
        VERIFY_CONTAINS(captureErrorMessage([&] { importBytes("a.vox", "PNG"); }), "not a MagicaVoxel file");
        int rejectedCount = 0;
        for (int iteration = 0; iteration < 2000; ++iteration) {
            QByteArray bytes = validFile;
            bytes[RandomKey()(iteration).uniformInt(0, static_cast<int>(bytes.size()) - 1)] =
                static_cast<char>(RandomKey()(iteration)("value").bits());
            rejectedCount += captureErrorMessage([&] { parseVox(bytes); }).isEmpty() ? 0 : 1;
        }
        QCOMPARE_GT(rejectedCount, 500);
    }

    void keepsAllSampleValuesInPngAndR16() {
        std::vector<uint16_t> samples(65536);
        std::iota(samples.begin(), samples.end(), 0);
        const auto* bytes = reinterpret_cast<const uchar*>(samples.data());
        QVERIFY(QImage(bytes, 256, 256, QImage::Format_Grayscale16).save(m_files.getFilePath("ramp.png")));
        const QByteArray rawBytes(reinterpret_cast<const char*>(bytes), 2 * std::ssize(samples));
        const Settings settings = importBytes("ramp.r16", rawBytes).settings;
        QCOMPARE_EQ(settings.heightmaps.at(0)->samples, samples);
        QVERIFY(areSettingsEqual(
            settings, importFile(makePlainSettings(), m_files.getFilePath("ramp.png"), {}).settings));
        VERIFY_CONTAINS(captureErrorMessage([&] { importBytes("odd.r16", rawBytes.chopped(512)); }),
                        "not a square");
        QVERIFY(
            importBytes("odd.r16", rawBytes.chopped(512), makePlainSettings(), {.heightmap = {.width = 256}})
                .settings.heightmaps.at(0)
                ->size == (Vec2i{256, 255}));
    }

    void exportedHeightsRoundTrip() {
        const auto world = createPresetWorld("earth");
        for (const auto& [name, area] :
             {std::pair("land.png", Rect{{-70, 300}, {31, 380}}), {"land.r16", {{-70, 300}, {30, 381}}}}) {
            const Json report = m_files.writeExport(*world, name, {.box = Box::fromFootprint(area, 0, 1)});
            for (const char* preset : {"earth", "caverns"}) {
                const Settings baseSettings = loadPreset(preset);
                const auto importedWorld =
                    World::create(importFile(baseSettings, m_files.getFilePath(name), {}).settings);
                const auto count = static_cast<size_t>(area.area());
                QVERIFY(std::ranges::equal(
                    std::span<const int32_t>(sampleWorldColumns(*importedWorld, area).ground).first(count),
                    std::span<const int32_t>(sampleWorldColumns(*world, area).ground).first(count)));
                QCOMPARE_GT(importedWorld->settings().terrain.nodes.size(),
                            baseSettings.terrain.nodes.size());
            }
            int64_t maskedPixelCount = 0;
            for (const Json& file :
                 Json::parse(m_files.readFile("land-heights.json").toStdString()).value("masks", Json())) {
                const QImage mask(m_files.getFilePath(QString::fromStdString(file)));
                forEach(Rect{{}, area.max - area.min},
                        [&](Vec2i pixel) { maskedPixelCount += qRed(mask.pixel(pixel.x, pixel.z)) / 255; });
            }
            QCOMPARE(maskedPixelCount, area.area());
        }
    }

    void importsBiomesWithOnlyTheirDependencies() {
        const Settings baseSettings = loadPreset("desert-city");
        Settings source = loadPreset("archipelago");
        for (Material& material : source.materials) {
            material.color = Color::fromHex(0x123456);
        }
        const QByteArray text = formatDocument(source).c_str();
        const Settings settings =
            importBytes("isles.voxplan", text, baseSettings, {.biomes = {"rainforest"}}).settings;
        QCOMPARE_EQ(settings.biomes.size(), baseSettings.biomes.size() + 1);
        QCOMPARE_GT(settings.models.size(), baseSettings.models.size());
        QCOMPARE(
            std::ranges::find(settings.materials, settings.biomes.back().top, &Material::name)->color.hex(),
            0x123456U);
        Settings withoutImported = settings;
        withoutImported.biomes.pop_back();
        withoutImported.models.resize(baseSettings.models.size());
        withoutImported.materials.resize(baseSettings.materials.size());
        QVERIFY(areSettingsEqual(withoutImported, baseSettings));
        QVERIFY(areSettingsEqual(
            importBytes("isles.voxplan", text, settings, {.biomes = {"rainforest"}}).settings, settings));
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            importBytes("isles.voxplan", text, baseSettings, {.biomes = {"rainforrest"}});
                        }),
                        R"(Did you mean "rainforest")");
    }

    void readsSurfaceTypesOfMattChunksAndBlendMaterials() {
        using enum VoxPalette::SurfaceType;
        const VoxContents contents = parseVox(encodeVoxFile(
            encodeCornerModel() + encodeChunk("MATT", encodeInts({1, 2, 0, 0})) +
            encodeChunk("MATT", encodeInts({2, 3, 0, 0})) +
            encodeChunk("MATL", encodeInts({3}) + encodeAttributes({"_type", "_blend", "_trans", "0.9"})) +
            encodeChunk("MATL", encodeInts({4}) + encodeAttributes({"_type", "_blend", "_emit", "0.5"})) +
            encodeChunk("MATL", encodeInts({5}) +
                                    encodeAttributes({"_type", "_blend", "_trans", "0", "_metal", "1"}))));
        for (size_t index = 1; const VoxPalette::SurfaceType expected : {Glass, Emit, Glass, Emit, Diffuse}) {
            QCOMPARE(contents.colors[index++].surfaceType, expected);
        }
    }

    void readsShortPalette() {
        const VoxContents contents = parseVox(
            encodeVoxFile(encodeCornerModel() + encodeChunk("RGBA", QByteArray::fromHex("102030ff"))));
        QCOMPARE(contents.colors[1].color.hex(), 0x102030U);
        QCOMPARE(contents.colors[255].color, parseVox(encodeVoxFile(encodeCornerModel())).colors[255].color);
    }

    void readsCompressedModel() {
        // qCompress puts the length before the zlib stream.
        const QByteArray cells = qCompress(QByteArray::fromHex("010002ff0000")).sliced(4);
        QCOMPARE(parseVox(encodeVoxFile(encodeChunk("TDCZ", encodeInts({3, 2, 1}) + cells))).voxels,
                 parseVox(encodeVoxFile(encodeCornerModel())).voxels);
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            parseVox(encodeVoxFile(encodeChunk("TDCZ", encodeInts({3, 2, 2}) + cells)));
                        }),
                        "TDCZ");
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            parseVox(
                                encodeVoxFile(encodeChunk("TDCZ", encodeInts({2048, 2048, 2048}) + cells)));
                        }),
                        "cells in total");
    }

    void importsAndPlacesLongModel() {
        QByteArray cells(400 * 10 * 130, 0);
        cells.front() = cells.back() = 1;
        Settings settings =
            importBytes("wall.vox", encodeVoxFile(encodeChunk("TDCZ", encodeInts({400, 10, 130}) +
                                                                          qCompress(cells).sliced(4))))
                .settings;
        const auto world = World::create(withAssignments(
            settings, {R"(/planEdits/-={"kind": "prop", "model": "wall", "facing": "south"})"}));
        const Stamp& stamp = *world->stampCache().getOrCreateStamp(0);
        QCOMPARE(stamp.bounds.size(), (Vec3i{10, 130, 400}));
        QCOMPARE(std::ssize(stamp.states) - std::ranges::count(stamp.states, unknownState), 2);
    }

    void reportsColorIndexZero() {
        const QByteArray size = encodeChunk("SIZE", encodeInts({2, 1, 1}));
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            importBytes("zero.vox",
                                        encodeVoxFile(size + encodeChunk("XYZI", encodeInts({1, 0}))));
                        }),
                        "colour index 0");
        VERIFY_CONTAINS(
            QString::fromStdString(
                importBytes("some.vox",
                            encodeVoxFile(size + encodeChunk("XYZI", encodeInts({2, 0, 0x01000001}))))
                    .summary),
            "Skipped 1 voxels with colour index 0");
    }
};

VOXPLAN_TEST(ImportTest)

} // namespace voxplan::test

#include "ImportTest.moc"
