#include "core/io/files/Languages.h"
#include "core/generator/terrain/ClassicGraph.h"
#include "support/Test.h"
#include "support/Worlds.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace voxplan::test {

class LanguagesTest : public QObject {
    Q_OBJECT

    /// Returns the placeholders of `text` in a form that does not depend on their order.
    static QStringList extractPlaceholders(const QString& text) {
        static const QRegularExpression placeholderPattern(R"(\{(\d*)(:[^}]*)?\}|%L?\d|</?[a-z]+>)");
        QStringList placeholders;
        int nextIndex = 0;
        for (const QRegularExpressionMatch& match : placeholderPattern.globalMatch(text)) {
            const bool isUnnumbered = match.captured().startsWith('{') && match.captured(1).isEmpty();
            placeholders << (isUnnumbered ? QString("{%1%2}").arg(nextIndex++).arg(match.captured(2))
                                          : match.captured());
        }
        placeholders.sort();
        // fmt rejects a mixture of numbered and unnumbered placeholders.
        return nextIndex > 0 && text.contains(QRegularExpression(R"(\{\d)")) ? QStringList{"mixed"}
                                                                             : placeholders;
    }

private Q_SLOTS:
    void cleanup() { setCurrentLanguage(getSupportedLanguages().front()); }

    void translationsPreservePlaceholders() {
        for (const Language& language : getSupportedLanguages().subspan(1)) {
            QXmlStreamReader reader(readFileBytes(VOXPLAN_SOURCE_DIR "/translations/voxplan_" +
                                                  QString(language.tag).replace('-', '_') + ".ts"));
            int messageCount = 0;
            for (QString source; !reader.atEnd(); reader.readNext()) {
                if (reader.isStartElement() && reader.name() == u"source") {
                    source = reader.readElementText();
                } else if (reader.isStartElement() && reader.name() == u"translation") {
                    const QString translation = reader.readElementText();
                    QVERIFY2(extractPlaceholders(translation) == extractPlaceholders(source),
                             qPrintable(translation));
                    ++messageCount;
                }
            }
            QCOMPARE_GT(messageCount, 1000);
            QVERIFY(!reader.hasError());
        }
    }

    void findsLanguageForLocale() {
        QCOMPARE(findLanguage("de_AT.UTF-8"), &getSupportedLanguages()[1]);
        QCOMPARE(findLanguage("zh-Hans-SG"), &getSupportedLanguages()[2]);
        QCOMPARE_EQ(findLanguage("zh_TW"), nullptr);
        QCOMPARE_EQ(findLanguage("fr"), nullptr);
    }

    void translatesMessagesButNotDocuments() {
        const auto getParseError = [] {
            return captureErrorMessage([] { parseDocument(R"({"sead": 1})"); });
        };
        const auto formatConvertedDocument = [] {
            Settings settings = loadPreset(defaultPreset);
            settings.terrain = toGraphTerrain(settings.terrain);
            return formatDocument(withNewEntry(settings, JsonPointer("/biomes")));
        };
        const std::string englishDocument = formatConvertedDocument();
        setCurrentLanguage(getSupportedLanguages()[1]);
        VERIFY_CONTAINS(getParseError(), "Meinten Sie");
        QCOMPARE(formatConvertedDocument(), englishDocument);
        setCurrentLanguage(getSupportedLanguages().front());
        VERIFY_CONTAINS(getParseError(), "Did you mean");
    }
};

VOXPLAN_TEST(LanguagesTest)

} // namespace voxplan::test

#include "LanguagesTest.moc"
