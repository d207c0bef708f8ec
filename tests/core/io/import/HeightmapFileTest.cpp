#include "core/io/import/HeightmapFile.h"
#include "support/Test.h"

#include <QColorSpace>
#include <QImage>
#include <QTemporaryDir>

namespace voxplan::test {

class HeightmapFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    std::vector<uint16_t> saveAndReadSamples(const QImage& image, const char* format = "png") const {
        const QString path = m_directory.filePath("höhe.picture");
        return image.save(path, format) ? readHeightmap(path)->samples : std::vector<uint16_t>();
    }

private Q_SLOTS:
    void decodesSameSamplesFromEachGrayFormat() {
        QImage image(2, 1, QImage::Format_Grayscale8);
        image.bits()[0] = 51;
        image.bits()[1] = 255;
        const std::vector<uint16_t> expected{51 * 257, 0xffff};
        for (const QImage::Format format :
             {QImage::Format_RGB32, QImage::Format_Grayscale8, QImage::Format_Grayscale16,
              QImage::Format_Indexed8, QImage::Format_RGBA64}) {
            QImage convertedImage = image.convertToFormat(format);
            convertedImage.setColorSpace(QColorSpace::SRgbLinear);
            QCOMPARE(saveAndReadSamples(convertedImage), expected);
        }
        QVERIFY(saveAndReadSamples(image, "bmp") == expected);
    }

    void multipliesSamplesByAlpha() {
        QImage image(1, 1, QImage::Format_ARGB32);
        image.setPixel(0, 0, qRgba(255, 255, 255, 51));
        QCOMPARE(saveAndReadSamples(image).at(0), 51 * 257);
    }

    void rejectsUnsupportedOversizedAndMissingFiles() {
        VERIFY_CONTAINS(
            captureErrorMessage([&] { saveAndReadSamples(QImage(1, 1, QImage::Format_Grayscale16), "pgm"); }),
            "save it as PNG");
        VERIFY_CONTAINS(
            captureErrorMessage([&] { saveAndReadSamples(QImage(8193, 1, QImage::Format_Grayscale8)); }),
            "at most 8192 pixels a side");
        VERIFY_CONTAINS(captureErrorMessage([&] { readHeightmap(m_directory.filePath("none.png")); }),
                        "none.png: File not found");
    }
};

VOXPLAN_TEST(HeightmapFileTest)

} // namespace voxplan::test

#include "HeightmapFileTest.moc"
