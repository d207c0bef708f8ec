#pragma once

#include "widgets/inspector/Editor.h"

class QComboBox;
class QFormLayout;
class QPushButton;

namespace voxplan {

class Inspector;

/// Edits the most influential settings: those of one district or, if there is no district, those of the
/// terrain.
class BasicSettingsPanel : public QWidget {
    Q_OBJECT

public:
    /// `inspector` shows the error when a change is rejected.
    BasicSettingsPanel(Document& document, Inspector& inspector);

    void setExporting(bool isExporting);

Q_SIGNALS:
    void exportRequested();

private:
    void refresh();
    JsonPointer selectTarget();
    void rebuildForm(const Binding& target);
    void addStyleRow(QFormLayout& form, const Binding& target);

    Document& m_document;
    Inspector& m_inspector;
    QComboBox* m_districtComboBox;
    QPushButton* m_exportButton;
    QWidget* m_formWidget = nullptr;
    JsonPointer m_targetPointer;
    const ValueType* m_targetType = nullptr;
    bool m_isRefreshing = false;
    std::vector<std::function<void(const Json&)>> m_displayCallbacks;
};

} // namespace voxplan
