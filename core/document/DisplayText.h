#pragma once

#include "core/generator/base/Translation.h"
#include "core/generator/settings/PlanEdit.h"

#include <QCoreApplication>

namespace voxplan {

/// Translates a setting's label, help text or choice, which the schema declares in English without Qt.
inline QString translateSettingText(const std::string& text) {
    return QString::fromStdString(translateText(text));
}

/// Returns a title such as "Building", or "Building: shop-row" for an edit that has a type.
QString formatEditTitle(PlanEdit::Kind kind);
QString formatEditTitle(const PlanEdit& edit);
/// Returns a state label such as "Locked" or "Added".
QString formatEditState(const PlanEdit& edit);

} // namespace voxplan
