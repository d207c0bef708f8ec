#pragma once

#include "app/cli/Arguments.h"
#include "core/generator/schema/ValueType.h"

namespace CLI {
class App;
}

namespace voxplan {

// The seed review subcommands: `search`, `compare` and `metrics`.

void addSearchOptions(CLI::App& parser, Arguments& arguments);
/// Prints each match when it is found, and returns null.
Json runSearch(const Arguments& arguments);

void addCompareOptions(CLI::App& parser, Arguments& arguments);
Json runCompare(const Arguments& arguments);

Json runMetrics(const Arguments& arguments);

} // namespace voxplan
