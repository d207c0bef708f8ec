#pragma once

#include "widgets/Icons.h"
#include "widgets/inspector/PointerLabels.h"

#include <QCoreApplication>
#include <QLabel>

namespace voxplan {

/// Shows why a change was rejected, with JSON pointers replaced by inspector labels.
class EditErrorLabel : public QLabel {
public:
    EditErrorLabel() {
        setObjectName("refusal");
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setStyleSheet(errorStyleSheet);
    }

    void showError(const QString& errorMessage, const Json& document) {
        setText(QCoreApplication::translate("Inspector", "Not changed. %1")
                    .arg(replacePointersWithLabels(errorMessage, document)));
        show();
    }
};

} // namespace voxplan
