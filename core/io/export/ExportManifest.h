#pragma once

#include <QFileInfo>
#include <QStringList>

#include <map>

namespace voxplan {

/// A hidden file next to an export that lists its other files with their content hashes. It records which
/// files Voxplan wrote, so that the next export to the same path can remove the stale ones.
class ExportManifest {
public:
    /// Reads the manifest of the export at `mainFile`. A missing or malformed manifest is treated as empty.
    explicit ExportManifest(const QFileInfo& mainFile);

    /// Removes each listed file that is not in `names` and is unmodified, and then lists `names`, which are
    /// relative to the directory of the main file. Returns the names of the removed files.
    QStringList update(const QStringList& names) const;

private:
    QFileInfo m_mainFile;
    QString m_path;
    std::map<QString, QString> m_hashByName;
};

} // namespace voxplan
