#pragma once

#include "core/document/Job.h"

#include <QDialog>

class QListWidget;

namespace voxplan {

/// Lists the presets, each with a thumbnail that is rendered while the dialog is open.
class NewDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewDialog(QWidget* parent = nullptr);

    std::string preset() const;

private:
    void loadThumbnailsFrom(int row);

    QListWidget* m_presetList;
    Job m_thumbnailJob;
};

} // namespace voxplan
