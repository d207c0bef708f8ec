#pragma once

#include "core/document/Job.h"
#include "widgets/inspector/Editor.h"

#include <QImage>

namespace voxplan {

/// A small map of one district. It needs only the plan, so it reflects seed and slider changes before any
/// voxel is generated.
class PlanPreview : public Editor {
public:
    explicit PlanPreview(const Document& document);

    /// `value` is the district's settings.
    void displayValue(const Json& value) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void startRendering();

    const Document& m_document;
    int m_districtId = 0;
    bool m_isUpToDate = false;
    QImage m_image;
    Job m_renderJob{Job::Priority::Background};
};

} // namespace voxplan
