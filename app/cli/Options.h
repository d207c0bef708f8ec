#pragma once

#include "core/generator/base/Error.h"
#include "core/generator/base/Progress.h"
#include "core/generator/base/Termination.h"

#include <CLI/CLI.hpp>

namespace voxplan {

// Option helpers shared by several subcommands.

template <size_t Count>
auto createChoiceValidator(const char* const (&names)[Count]) {
    return CLI::IsMember(std::vector<std::string>(names, names + Count), CLI::ignore_case);
}

template <typename Enum, size_t Count>
Enum parseEnumOption(const std::string& name, const char* const (&names)[Count]) {
    return static_cast<Enum>(std::ranges::find(names, name) - names);
}

/// Each entry of `options` is an option name and whether it was given although it does not apply to
/// `subject`. Throws an Error for the first such option.
inline void rejectInapplicableOptions(std::initializer_list<std::pair<const char*, bool>> options,
                                      const std::string& subject) {
    for (const auto& [name, isInapplicable] : options) {
        if (isInapplicable) {
            throw Error("{} does not apply to {}.", name, subject);
        }
    }
}

/// Calls `apply`, and prefixes the message of any Error with `option`.
template <typename Function>
auto applyOption(const char* option, Function&& apply) {
    try {
        return apply();
    } catch (const Error& error) {
        throw Error("with {}: {}", option, error.what());
    }
}

/// After this call, a termination signal cancels the returned Progress instead of ending the process, so that
/// no partial file is left.
inline Progress& getInterruptibleProgress() {
    static Progress progress;
    setTerminationHandler([](int /*signal*/) { progress.cancel(); });
    return progress;
}

} // namespace voxplan
