#pragma once

#include "app/cli/Arguments.h"
#include "core/generator/schema/ValueType.h"

namespace CLI {
class App;
} // namespace CLI

namespace voxplan {

// The `export` and `import` subcommands.

void addExportOptions(CLI::App& parser, Arguments& arguments);
Json runExport(const Arguments& arguments);

void addImportOptions(CLI::App& parser, Arguments& arguments);
Json runImport(const Arguments& arguments);

} // namespace voxplan
