#pragma once

#include "core/document/Job.h"
#include "core/io/import/HeightSamples.h"

#include <QWidget>

class QFormLayout;
class QLabel;

namespace voxplan {

/// Edits the decoding options of a heightmap file, below a shaded preview. The file is decoded in the
/// background.
class HeightmapForm : public QWidget {
    Q_OBJECT

public:
    HeightmapForm(QString path, const HeightmapOptions& options);

    const HeightmapOptions& options() const { return m_options; }
    /// Returns null until the file is decoded with the current options, or if decoding fails.
    const HeightSamples* samples() const { return m_samples.get(); }
    bool hasError() const { return m_hasError; }

Q_SIGNALS:
    void samplesChanged();

private:
    template <typename Value>
    void addComboBox(const char* objectName, const QString& label, const QStringList& names,
                     std::optional<Value>& option);
    void addWidthField();
    void startDecoding();
    void showResult(std::shared_ptr<const HeightSamples> samples, const QImage& preview,
                    const QString& error);

    QString m_path;
    HeightmapOptions m_options;
    QFormLayout* m_form;
    QLabel* m_previewLabel;
    QLabel* m_statusLabel;
    std::shared_ptr<const HeightSamples> m_samples;
    bool m_hasError = false;
    Job m_decodeJob;
};

/// Prompts for the decoding options of `path` in a dialog. Returns nullopt if the user cancels.
std::optional<HeightmapOptions> promptHeightmapOptions(const QString& path, QWidget* parent);

} // namespace voxplan
