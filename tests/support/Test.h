#pragma once

#include <QFile>
#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace voxplan::test {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

inline std::map<std::string, TestFactory>& getTestRegistry() {
    static std::map<std::string, TestFactory> testClasses;
    return testClasses;
}

/// Long enough that only a hang reaches it.
inline constexpr int testTimeoutMs = 60'000;

inline bool waitUntil(const std::function<bool()>& predicate) {
    return QTest::qWaitFor(predicate, testTimeoutMs);
}

/// Returns the message of the exception that `function` throws, or an empty string if it returns normally.
template <typename Function>
QString captureErrorMessage(Function&& function) {
    try {
        function();
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

inline QByteArray readFileBytes(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline bool writeFileBytes(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

} // namespace voxplan::test

/// Registers `Class`, so that the test executable can run it by name. moc misparses a `#` inside a raw string
/// literal, so use an ordinary literal for such text.
#define VOXPLAN_TEST(Class)                                                                                  \
    const bool registered##Class =                                                                           \
        voxplan::test::getTestRegistry().emplace(#Class, [] { return std::make_unique<Class>(); }).second;

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        const double actualValue = (actual);                                                                 \
        const double expectedValue = (expected);                                                             \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),                                       \
                 qPrintable(QString("%1, expected %2").arg(actualValue).arg(expectedValue)));                \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& wholeText = (text);                                                                   \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                           \
    } while (false)
