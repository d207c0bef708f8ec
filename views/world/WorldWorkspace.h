#pragma once

#include "views/workspace/Workspace.h"

namespace voxplan {

class Inspector;

/// The basic settings, and the inspector for all settings that have no workspace of their own.
class WorldWorkspace : public Workspace {
    Q_OBJECT

public:
    /// The Export button calls `showExportDialog`, and is disabled while `exportJob` runs.
    WorldWorkspace(const WorkspaceContext& sharedContext, const Job& exportJob,
                   std::function<void()> showExportDialog);

    QWidget* createPage() override;
    void saveState(QSettings& preferences) const override;
    void restoreState(const QSettings& preferences) override;

    Inspector& inspector() const { return *m_inspector; }

private:
    const Job& m_exportJob;
    std::function<void()> m_showExportDialog;
    Inspector* m_inspector = nullptr;
};

} // namespace voxplan
