#pragma once

#include <QSettings>

namespace voxplan {

/// Moves `entry` to the front of the QSettings list at `key`, and truncates the list to `maxCount` entries.
inline void addRecentEntry(const char* key, const QString& entry, qsizetype maxCount) {
    QStringList entries = QSettings().value(key).toStringList();
    entries.removeAll(entry);
    entries.prepend(entry);
    QSettings().setValue(key, entries.mid(0, maxCount));
}

} // namespace voxplan
