#pragma once

#include <QFileInfo>
#include <QStringList>
#include <QTemporaryDir>

#include <functional>
#include <iosfwd>

namespace voxplan {

/// The files of one export. They are written to a hidden staging directory, and moved to their final paths
/// only after all are complete.
class OutputSet {
public:
    /// Throws an Error if the directory of `path` is not writable.
    explicit OutputSet(const QString& path);

    QString name() const { return m_mainFile.fileName(); }
    /// Returns the base name of the main file followed by `suffix`, such as `-2.vox`.
    QString getNameWithSuffix(const QString& suffix) const { return m_mainFile.completeBaseName() + suffix; }

    /// `name` may start with a directory. The stream passed to `writeContent` is seekable.
    void write(const QString& name, const std::function<void(std::ostream&)>& writeContent);
    /// Writes a temporary file that is needed only while the main file is written, and returns its path.
    std::string writeTemporaryFile(const std::function<void(std::ostream&)>& writeContent) const;

    /// Moves the staged files to their final paths, removes the stale files of the previous export, and
    /// returns the final paths.
    QStringList commit();
    /// The files that `commit` removed.
    const QStringList& removedNames() const { return m_removedNames; }

private:
    QString getOutputPath(const QString& name) const;
    void writeStagedFile(const QString& stagedName, const QString& name,
                         const std::function<void(std::ostream&)>& writeContent) const;

    QFileInfo m_mainFile;
    QTemporaryDir m_stagingDirectory;
    QStringList m_names;
    QStringList m_removedNames;
};

} // namespace voxplan
