#include "core/editing/GraphEditing.h"
#include "core/io/export/DefaultBox.h"
#include "core/io/import/HeightmapFile.h"
#include "core/io/import/Import.h"
#include "support/ReadBack.h"

#include <QImage>

namespace voxplan::test {

class TerrainImportTest : public QObject {
    Q_OBJECT

    static constexpr int sideLength = 65;
    ExportFixture m_files;

    /// Returns a height in the range 0 to 1.
    static double getHillHeight(int x, int z) {
        return (std::sin(x * 0.11) + std::cos(z * 0.07 + x * 0.03) + 2) / 4;
    }

    QString writeImage(const QString& name, QImage::Format format,
                       const std::function<QColor(double)>& encode) const {
        QImage image(sideLength, sideLength, format);
        forEach(Rect{{}, {sideLength, sideLength}}, [&](Vec2i pixel) {
            image.setPixelColor(pixel.x, pixel.z, encode(getHillHeight(pixel.x, pixel.z)));
        });
        image.save(m_files.getFilePath(name));
        return m_files.getFilePath(name);
    }

    QString writeGrayImage(const QString& name, int minValue = 0, int maxValue = 65535) const {
        return writeImage(name, QImage::Format_RGBX64, [&](double height) {
            const auto value = static_cast<ushort>(roundToInt(mix<double>(minValue, maxValue, height)));
            return QColor::fromRgba64(value, value, value);
        });
    }

    QString writeRaw(const QString& name, Vec2i size, Interval<int> valueRange,
                     bool isBigEndian = false) const {
        QByteArray bytes;
        for (int index = 0; index < size.x * size.z; ++index) {
            const auto value = static_cast<uint16_t>(roundToInt(
                mix<double>(valueRange.min, valueRange.max, getHillHeight(index % size.x, index / size.x))));
            const uint16_t encodedValue = isBigEndian ? qToBigEndian(value) : qToLittleEndian(value);
            bytes.append(reinterpret_cast<const char*>(&encodedValue), sizeof(encodedValue));
        }
        writeFileBytes(m_files.getFilePath(name), bytes);
        return m_files.getFilePath(name);
    }

    /// Returns the relief in metres if the imported ground has the shape of the hill, and otherwise 0.
    static int measureHillRelief(const QString& path, const ImportOptions& options = {},
                                 Vec2i size = {sideLength, sideLength}) {
        const auto world = World::create(importFile(makePlainSettings(), path, options).settings);
        const Rect area = Rect::fromCenterAndSize({}, size);
        const std::vector<int32_t> ground = sampleWorldColumns(*world, area).ground;
        const auto [groundMin, groundMax] =
            std::ranges::minmax(std::span(ground).first(static_cast<size_t>(area.area())));
        std::vector<double> hillHeights;
        forEach(Rect{{}, size}, [&](Vec2i pixel) { hillHeights.push_back(getHillHeight(pixel.x, pixel.z)); });
        const auto [hillMin, hillMax] = std::ranges::minmax(hillHeights);
        for (size_t index = 0; index < hillHeights.size(); ++index) {
            if (std::abs(
                    mix<double>(groundMin, groundMax, (hillHeights[index] - hillMin) / (hillMax - hillMin)) -
                    ground[index]) > 4) {
                return 0;
            }
        }
        return groundMax - groundMin;
    }

    static double measureCaveFraction(const Settings& settings) {
        return VoxelSnapshot(World::create(settings), {{-128, -64, -128}, {128, 0, 128}})
            .computeMaterialFractions()["air"];
    }

private Q_SLOTS:
    void keepsCavesAndDropsReplacedHeightmap() {
        for (const char* preset : {"earth", "caverns", "archipelago"}) {
            Settings settings = loadPreset(preset);
            for (const int maxValue : {65535, 50000}) {
                settings = importFile(settings, writeGrayImage("hill.png", 10000, maxValue), {}).settings;
                QCOMPARE_GT(measureCaveFraction(settings), 0.002);
                QCOMPARE(settings.heightmaps.size(), 1U);
                QVERIFY(!settings.terrain.outputNode.values.at("waterLevel").isConnected());
            }
        }
    }

    void keepsReliefOfNarrowSampleRange() {
        const QString path = writeGrayImage("dem.png", 20, 320);
        QCOMPARE_GT(measureHillRelief(path), 140);
        QCOMPARE_GT(measureHillRelief(path, {.blackAltitude = 0}), 140);
        VERIFY_NEAR(measureHillRelief(path, {.blackAltitude = 0, .whiteAltitude = 65535}), 300, 8);
        VERIFY_CONTAINS(captureErrorMessage(
                            [&] { measureHillRelief(path, {.blackAltitude = 10, .whiteAltitude = 100}); }),
                        "would be flat");
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            measureHillRelief(writeGrayImage("full.png"),
                                              {.blackAltitude = 0, .whiteAltitude = 65535});
                        }),
                        "It must be within -1000 to 1024");
    }

    void decodesEachEncoding() {
        const QString alphaPath = writeImage("alpha.png", QImage::Format_ARGB32, [](double height) {
            return QColor(0, 0, 0, roundToInt(height * 255));
        });
        QCOMPARE_GT(measureHillRelief(alphaPath), 140);
        const QString terrainRgbPath = writeImage("rgb.png", QImage::Format_RGB32, [](double height) {
            return QColor(static_cast<QRgb>(roundToInt((100 + 200 * height + 10'000) * 10)));
        });
        VERIFY_CONTAINS(captureErrorMessage([&] { measureHillRelief(terrainRgbPath); }), "--encoding");
        VERIFY_NEAR(measureHillRelief(terrainRgbPath, {.heightmap = {HeightEncoding::TerrainRgb}}), 200, 6);
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            measureHillRelief(terrainRgbPath, {.heightmap = {HeightEncoding::Terrarium}});
                        }),
                        "which no terrain has");
        const QString terrariumPath = writeImage("terrarium.png", QImage::Format_RGB32, [](double height) {
            return QColor(static_cast<QRgb>(roundToInt((3000 + 200 * height + 32'768) * 256)));
        });
        VERIFY_NEAR(measureHillRelief(terrariumPath, {.heightmap = {HeightEncoding::Terrarium}}), 200, 6);
        const QString rampPath = writeImage("ramp.png", QImage::Format_RGB32, [](double height) {
            return QColor::fromHsv(roundToInt(height * 240), 255, 255);
        });
        VERIFY_CONTAINS(captureErrorMessage([&] { measureHillRelief(rampPath); }), "colour ramp");
    }

    void detectsRawLayout() {
        QCOMPARE_GT(measureHillRelief(writeRaw("little.raw", {sideLength, sideLength}, {0, 65535})), 140);
        QCOMPARE_GT(measureHillRelief(writeRaw("big.r16", {sideLength, sideLength}, {0, 65535}, true)), 140);
        QCOMPARE_GT(measureHillRelief(writeRaw("signed.r16", {sideLength, sideLength}, {-10, 190})), 140);
        QCOMPARE_GT(measureHillRelief(writeRaw("both.r16", {sideLength, sideLength}, {-500, 2000}, true)),
                    140);
        QCOMPARE(measureHillRelief(m_files.getFilePath("big.r16"),
                                   {.heightmap = {.byteOrder = ByteOrder::Little}}),
                 0);
        const QString stripPath = writeRaw("strip.r16", {128, 32}, {0, 65535});
        VERIFY_CONTAINS(captureErrorMessage([&] { measureHillRelief(stripPath); }), "--width 128");
        QCOMPARE_GT(measureHillRelief(stripPath, {.heightmap = {.width = 128}}, {128, 32}), 140);
    }

    void rejectsNoise() {
        QByteArray bytes;
        for (int index = 0; index < 2 * sideLength * sideLength; ++index) {
            bytes += static_cast<char>(RandomKey()(index).bits());
        }
        QVERIFY(writeFileBytes(m_files.getFilePath("noise.r16"), bytes));
        VERIFY_CONTAINS(captureErrorMessage([&] { measureHillRelief(m_files.getFilePath("noise.r16")); }),
                        "--byte-order");
    }

    void acceptsJpegAndBmp() {
        QCOMPARE_GT(measureHillRelief(writeGrayImage("hill.bmp")), 140);
        QCOMPARE_GT(measureHillRelief(writeGrayImage("hill.jpg")), 140);
    }

    void decodesImageOverQtAllocationLimit() {
        QImage image(4097, 4097, QImage::Format_RGBX64);
        image.fill(QColor::fromRgba64(1234, 1234, 1234));
        QVERIFY(image.save(m_files.getFilePath("large.png"), "png", 85));
        QCOMPARE(decodeHeightmapFile(m_files.getFilePath("large.png")).valueRange,
                 (Interval<uint16_t>{1234, 1234}));
    }

    void largestIncompressibleHeightmapFitsDocument() {
        const size_t base64Length =
            (compressBound(uLong{2} * Heightmap::maxSideLength * Heightmap::maxSideLength) + 2) / 3 * 4;
        QCOMPARE_LE(base64Length, Heightmap::maxTotalBytes);
        QCOMPARE_LT(Heightmap::maxTotalBytes, maxDocumentBytes);
    }

    void reimportsHeightsOfTallestWorld() {
        const auto world = World::create(parseTestSettings(R"({"terrain": {"maxHeight": 1024}})"));
        const Rect area{{0, 0}, {96, 96}};
        m_files.writeExport(*world, "tall.png", {.box = Box::fromFootprint(area, 0, 1)});
        const auto importedWorld =
            World::create(importFile(world->settings(), m_files.getFilePath("tall.png"), {}).settings);
        QVERIFY(std::ranges::equal(sampleWorldColumns(*importedWorld, area).ground |
                                       std::views::take(area.area()),
                                   sampleWorldColumns(*world, area).ground | std::views::take(area.area())));
    }

    void defaultBoxContainsEntireHeightmap() {
        const auto world = World::create(
            importFile(makePlainSettings(), writeGrayImage("wide.png"), {.pixelSize = 64}).settings);
        QCOMPARE(computeDefaultBox(*world).footprint(), (Rect{{-2048, -2048}, {2112, 2112}}));
    }
};

VOXPLAN_TEST(TerrainImportTest)

} // namespace voxplan::test

#include "TerrainImportTest.moc"
