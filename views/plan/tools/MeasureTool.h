#pragma once

#include "core/analysis/navigation/Measurement.h"
#include "core/document/Job.h"
#include "views/plan/tools/PlanTool.h"

namespace voxplan {

/// Measures between the endpoints of a drag or between two clicks. Repeats the measurement when the world
/// changes.
class MeasureTool : public QObject, public PlanTool {
    Q_OBJECT

public:
    explicit MeasureTool(const Document& document);

    void onPress(const PointerState& pointer) override;
    void onRelease(const PointerState& pointer, bool wasDragged) override;
    bool cancel() override;
    void paint(MapPen& pen, const std::optional<PointerState>& pointer) override;

Q_SIGNALS:
    /// `result` is empty if there is no measurement.
    void measured(const QString& result);

private:
    void startMeasurement();
    QString formatResult() const;

    const Document& m_document;
    std::optional<Vec2i> m_from;
    std::optional<Vec2i> m_to;
    std::optional<Measurement> m_result;
    Job m_measureJob;
};

} // namespace voxplan
