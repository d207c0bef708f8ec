#pragma once

#include "core/document/Document.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace voxplan {

/// The seed field, the randomize button, and the locks that keep part of a world fixed while the seed
/// changes.
class SeedBar : public QWidget {
    Q_OBJECT

public:
    explicit SeedBar(Document& document, QWidget* parent = nullptr);

    void randomizeSeed();

Q_SIGNALS:
    /// Emitted when the user presses Enter in the seed field, so keyboard focus can move elsewhere.
    void seedEntered();

private:
    struct SeedLock {
        JsonPointer pointer;
        QString label;
        QToolButton* button;
    };

    void addLock(const char* key, const QString& label, const QString& helpText);
    void commitSeed();
    void showSeedMenu();
    void recordRecentSeed();
    void refresh();

    Document& m_document;
    QLineEdit* m_seedField;
    std::vector<SeedLock> m_locks;
    QString m_lastRecordedSeed;
};

} // namespace voxplan
