#include "core/io/maps/Maps.h"
#include "core/io/maps/Images.h"
#include "core/io/maps/PlanFile.h"
#include "support/Test.h"
#include "support/Worlds.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <set>

namespace voxplan::test {

class MapsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;
    std::shared_ptr<const World> m_world = createPresetWorld("desert-city");
    Progress m_progress;

    QString writeTemporaryPlanFile(const QString& name, const Rect& area) {
        writePlanFile(*m_world, area, m_directory.filePath(name), m_progress);
        return m_directory.filePath(name);
    }

private Q_SLOTS:
    void layersShowEachColumnWithNorthUp() {
        const Rect area{{-250, -260}, {-130, -170}};
        const GradedColumnSamples samples = sampleWorldColumns(*m_world, area);
        const auto drawLayer = [&](std::string_view name) {
            return std::ranges::find(getMapLayers(), name, &MapLayer::name)
                ->draw(*m_world, area, 1, m_progress);
        };
        const QImage biomes = drawLayer("biome");
        const QImage heights = drawLayer("height");
        const QImage moisture = drawLayer("moisture");
        const QImage temperature = drawLayer("temperature");
        const HeightScale scale(*m_world);
        QCOMPARE(heights.size(), QSize(120, 90));
        forEach(area, [&](Vec2i column) {
            const size_t index = area.indexOf(column);
            const QPoint pixel(column.x - area.min.x, column.z - area.min.z);
            QCOMPARE(biomes.pixel(pixel),
                     toQRgb(m_world->settings().biomes[samples.biomes.at(index)].mapColor));
            QCOMPARE(heights.pixelColor(pixel).rgba64().red(),
                     (samples.ground[index] - scale.minAltitude) * scale.stepsPerVoxel);
            const ClimateSamples climates =
                m_world->terrain().biomeGraph().findPrimaryClimate()->getClimateSamples(
                    samples.natural.channels);
            VERIFY_NEAR(qRed(moisture.pixel(pixel)), climates.moisture[index] * 255, 0.51);
            VERIFY_NEAR(qRed(temperature.pixel(pixel)), climates.temperature[index] * 255, 0.51);
        });
    }

    void geoJsonListsPlanFeatures() {
        const Json file = Json::parse(
            readFileBytes(writeTemporaryPlanFile("plan.geojson", Rect::fromCenterAndRadius({}, 400)))
                .toStdString());
        std::map<std::string, size_t> countByKind;
        std::set<std::string> ids;
        for (const Json& feature : file["features"]) {
            const std::string kind = feature["properties"]["kind"];
            ++countByKind[kind];
            QVERIFY(ids.insert(feature["id"].get<std::string>()).second);
            QVERIFY(kind != "prop" || feature["properties"]["tag"].is_string());
            QVERIFY(kind != "street" || feature["properties"]["width"] >= 2);
            const Json& coordinates = feature["geometry"]["coordinates"];
            QVERIFY(feature["geometry"]["type"] != "Polygon" ||
                    (coordinates[0].size() >= 4 && coordinates[0].front() == coordinates[0].back()));
        }
        const DistrictPlan& district = m_world->plan().districts.front();
        QCOMPARE(countByKind["building"], district.buildings.size());
        QCOMPARE(countByKind["street"], district.streets.size() + district.approaches.size());
        for (const char* kind : {"landmark", "old-town", "wall", "gate", "tower", "frontline", "crater",
                                 "pole", "cable", "prop", "bridge"}) {
            QVERIFY2(countByKind[kind] > 0, kind);
        }
        QCOMPARE(countByKind["block"], district.blocks.size());
        QCOMPARE(countByKind["lot"], district.lots.size());
        QVERIFY(Json::parse(readFileBytes(writeTemporaryPlanFile("far.geojson", {{9000, 9000}, {9100, 9100}}))
                                .toStdString())["features"]
                    .empty());
    }

    void imagesShowStreetsAndBuildingsAtPlanPositions() {
        const Rect area{{-256, -256}, {256, 256}};
        const QImage image(writeTemporaryPlanFile("plan.png", area));
        QCOMPARE(image.size(), QSize(2048, 2048));
        const auto getLightness = [&](Vec2 position) {
            return image.pixelColor(roundToInt((position.x + 256) * 4), roundToInt((position.z + 256) * 4))
                .lightness();
        };
        const DistrictPlan& district = m_world->plan().districts.front();
        for (const Building& building : district.buildings) {
            QCOMPARE(getLightness(Vec2::fromVec2i(building.mainRect().center())) < 190,
                     building.courtyard.empty());
        }
        QVERIFY(std::ranges::count_if(district.streets, [&](const Street& street) {
                    return getLightness(street.line.pointAt(0.5)) > 200;
                }) > std::ssize(district.streets) / 2);

        QXmlStreamReader svg(readFileBytes(writeTemporaryPlanFile("plan.svg", area)));
        size_t pathCount = 0;
        while (!svg.atEnd()) {
            pathCount += svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"path" ? 1 : 0;
        }
        QVERIFY(!svg.hasError());
        QCOMPARE_GT(pathCount, district.buildings.size());
    }
};

VOXPLAN_TEST(MapsTest)

} // namespace voxplan::test

#include "MapsTest.moc"
