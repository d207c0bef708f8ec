#pragma once

#include <functional>

class QMenu;

namespace voxplan {

/// Applies the stored language and theme. The language defaults to the system language.
void applyAppearance();

/// `confirmChange()` is called before a choice is applied, and `onChanged()` after it has been stored.
void addAppearanceMenus(QMenu& menu, const std::function<bool()>& confirmChange,
                        const std::function<void()>& onChanged);

} // namespace voxplan
