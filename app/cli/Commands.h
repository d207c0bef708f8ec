#pragma once

#include "app/cli/Arguments.h"
#include "core/generator/schema/ValueType.h"

namespace voxplan {

struct Command {
    /// Bit flags for the option groups that a command accepts.
    enum OptionGroup : uint16_t {
        AcceptsWorld = 1,
        AcceptsBox = 2,
        AcceptsLayer = 4,
        AcceptsCamera = 8,
        AcceptsPlanOnly = 16,
        AcceptsSamples = 32,
        AcceptsVerify = 64,
        AcceptsExportOptions = 128,
        AcceptsImportOptions = 256,
        AcceptsSearchOptions = 512,
        AcceptsCompareOptions = 1024,
        AcceptsForce = 2048
    };

    const char* name;
    const char* summary;
    unsigned optionGroups;
    /// Help text that lists the valid extensions for `-o`, or null if the command writes no file.
    const char* outputExtensions;
    /// Returns the result, which is printed as JSON or text unless it is null. Throws on failure.
    Json (*run)(const Arguments&);
};

std::span<const Command> getCommands();

/// Returns whether `result` lists a problem with the severity "error".
bool hasErrorProblem(const Json& result);

} // namespace voxplan
