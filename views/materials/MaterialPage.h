#pragma once

#include "widgets/CatalogPage.h"

namespace voxplan {

/// Lists the materials, with a live preview block of the current one.
class MaterialPage : public CatalogPage {
    Q_OBJECT

public:
    explicit MaterialPage(Document& document);
};

} // namespace voxplan
