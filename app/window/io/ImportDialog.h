#pragma once

#include "core/io/import/Import.h"

#include <QDialog>

#include <functional>

class QFormLayout;
class QPushButton;

namespace voxplan {

/// Prompts for the import options that apply to a file's format.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// The dialog result when the user chooses to open the document instead of importing its biomes.
    static constexpr int openInsteadResult = 2;

    /// Throws an Error if `path` cannot be imported.
    ImportDialog(const Settings& targetSettings, const QString& path, QWidget* parent);

    ImportOptions options() const;

private:
    void addModelOptions(const Settings& targetSettings);
    void addHeightmapOptions(const Settings& targetSettings, const QString& path, QPushButton& importButton);
    void addBiomeOptions(const QString& path, QPushButton& importButton);

    QFormLayout* m_form;
    /// Each function copies the value of one control into the options.
    std::vector<std::function<void(ImportOptions&)>> m_optionReaders;
};

} // namespace voxplan
