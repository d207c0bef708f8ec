#pragma once

#include "core/document/ClimateCoverageModel.h"
#include "widgets/CatalogPage.h"

namespace voxplan {

/// Lists the biomes in order of precedence, with all settings of the current one.
class BiomePage : public CatalogPage {
    Q_OBJECT

public:
    BiomePage(Document& document, const ClimateCoverageModel& coverageModel);
};

} // namespace voxplan
