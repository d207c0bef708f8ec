#include "app/cli/CommandLine.h"

#include "app/cli/Commands.h"
#include "app/cli/ImportExport.h"
#include "app/cli/OptionErrors.h"
#include "app/cli/Review.h"
#include "core/generator/base/Error.h"
#include "core/generator/base/Parallel.h"
#include "core/generator/schema/Suggestion.h"
#include "core/generator/settings/Presets.h"
#include "core/io/files/Languages.h"
#include "core/io/maps/Maps.h"

#include <CLI/CLI.hpp>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <fmt/format.h>

#include <iostream>

namespace voxplan {
namespace {

constexpr int failureExitCode = 2;

void addOptions(CLI::App& parser, const Command& command, Arguments& arguments) {
    const auto addTextOption = [&](const char* name, std::optional<std::string>& value, const char* typeName,
                                   const std::string& help) {
        parser
            .add_option_function<std::string>(
                name, [&value](const std::string& text) { value = text; }, help)
            ->type_name(typeName);
    };
    if ((command.optionGroups & Command::AcceptsWorld) != 0) {
        parser
            .add_option(
                "WORLD", arguments.world,
                formatTranslated("A .voxplan file, or a preset: {}", fmt::join(listPresetNames(), ", ")))
            ->required()
            ->type_name("");
        addTextOption("--seed", arguments.seed, "TEXT", formatTranslated("Use this seed"));
        parser
            .add_option("--set", arguments.assignments, formatTranslated("Change a setting; may be repeated"))
            ->type_name("/POINTER=JSON")
            ->expected(1)
            ->allow_extra_args(false)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        parser.add_option("--threads", arguments.threadCount, formatTranslated("Default: every core"))
            ->check(CLI::Range(1, 256));
    }
    parser.add_flag("--json", arguments.json, formatTranslated("Print the result as JSON"));
    if (command.outputExtensions != nullptr) {
        parser
            .add_option("-o,--output", arguments.outputPath,
                        formatTranslated("The file to write: {}", translateText(command.outputExtensions)))
            ->required()
            ->type_name("FILE");
    }
    if ((command.optionGroups & Command::AcceptsBox) != 0) {
        addTextOption("--min", arguments.min, "X,Y,Z",
                      formatTranslated(
                          "The box's lowest corner. Default: a box around the districts and all hand edits"));
        addTextOption("--size", arguments.size, "W,H,D", formatTranslated("The box's size"));
    }
    if ((command.optionGroups & Command::AcceptsLayer) != 0) {
        std::vector<std::string> names;
        std::ranges::transform(getMapLayers(), std::back_inserter(names), &MapLayer::name);
        parser.add_option("--layer", arguments.layer, formatTranslated("What to draw"))
            ->required()
            ->check(CLI::IsMember(names));
        parser.add_option("--pitch", arguments.spacing, formatTranslated("Columns to a pixel. Default: 1"))
            ->check(CLI::Range(1, 4096));
    }
    if ((command.optionGroups & Command::AcceptsPlanOnly) != 0) {
        parser.add_flag("--plan-only", arguments.planOnly,
                        formatTranslated("Leave out the checks that need voxels"));
    }
    if ((command.optionGroups & Command::AcceptsCamera) != 0) {
        addTextOption("--camera", arguments.camera, "X,Y,Z",
                      formatTranslated("Where to look from. Default: high above the box"));
        addTextOption("--look", arguments.lookAt, "X,Y,Z",
                      formatTranslated("What to look at. Default: the middle of the box"));
        addTextOption("--viewpoint", arguments.viewpoint, "NAME",
                      formatTranslated("Look from one of the world's saved viewpoints"));
        parser.add_flag("--orthographic", arguments.orthographic,
                        formatTranslated("Show far things as large as near ones"));
        addTextOption("--image", arguments.imageSize, "WxH",
                      formatTranslated("The picture's size. Default: 1280x720"));
    }
    if ((command.optionGroups & Command::AcceptsForce) != 0) {
        parser.add_flag("--force", arguments.force,
                        formatTranslated("Replace a different document at the output path"));
    }
    if ((command.optionGroups & Command::AcceptsExportOptions) != 0) {
        addExportOptions(parser, arguments);
    }
    if ((command.optionGroups & Command::AcceptsImportOptions) != 0) {
        addImportOptions(parser, arguments);
    }
    if ((command.optionGroups & Command::AcceptsSearchOptions) != 0) {
        addSearchOptions(parser, arguments);
    }
    if ((command.optionGroups & Command::AcceptsCompareOptions) != 0) {
        addCompareOptions(parser, arguments);
    }
    if ((command.optionGroups & Command::AcceptsVerify) != 0) {
        parser.add_flag("--verify", arguments.verify,
                        formatTranslated("Cast a ray through each pixel, to count false culls"));
    }
    if ((command.optionGroups & Command::AcceptsSamples) != 0) {
        parser
            .add_option("--samples", arguments.samplesPerPixel,
                        formatTranslated("Rays to a pixel. Default: 4"))
            ->check(CLI::Range(1, 4));
    }
}

std::string serializeJson(const Json& value, int indent) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

void printAsText(const Json& result, const std::string& indent) {
    for (const auto& entry : result.items()) {
        const Json& value = entry.value();
        std::cout << indent << entry.key() << ':';
        if (value.is_object()) {
            std::cout << '\n';
            printAsText(value, indent + "  ");
        } else if (entry.key() == "problems") {
            std::cout << ' ' << value.size() << '\n';
            for (const Json& problem : value) {
                std::cout << fmt::format("  {}: {} [{}]\n", problem.value("severity", ""),
                                         problem.value("message", ""), problem.value("code", ""));
            }
        } else if (value.is_number_float()) {
            std::cout << fmt::format(" {:.4f}\n", value.get<double>());
        } else {
            std::cout << ' ' << (value.is_string() ? value.get<std::string>() : serializeJson(value, -1))
                      << '\n';
        }
    }
}

int runCommand(const Command& command, const Arguments& arguments, char* programName) {
    int argumentCount = 1;
    // Contact sheet captions need fonts, which need a platform plugin but no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // No desktop session is needed, so suppress Qt's warnings about its absence.
    QLoggingCategory::setFilterRules("default.warning=false");
    const auto application = (command.optionGroups & Command::AcceptsCompareOptions) != 0
                                 ? std::make_unique<QGuiApplication>(argumentCount, &programName)
                                 : std::make_unique<QCoreApplication>(argumentCount, &programName);
    setCurrentLanguage(getCurrentLanguage());
    Json result;
    try {
        runOnThreads(arguments.threadCount, [&] { result = command.run(arguments); });
    } catch (const BoxLimitError& error) {
        if ((command.optionGroups & Command::AcceptsBox) == 0 || arguments.min) {
            throw;
        }
        throw Error("{} The default box holds all districts, hand edits and heightmaps. Choose a smaller one "
                    "with --min X,Y,Z and --size W,H,D.",
                    error.what());
    }
    if (result.is_null()) {
        return 0;
    }
    if (arguments.json || command.optionGroups == 0) {
        std::cout << serializeJson(result, 2) << '\n';
    } else {
        printAsText(result, "");
    }
    if (!std::cout.flush()) {
        throw Error("standard output cannot be written.");
    }
    return hasErrorProblem(result) ? 1 : 0;
}

/// Throws an Error for an unknown name, because a mistyped subcommand would otherwise be treated as a world
/// to open.
void validateFirstArgument(const std::string& argument) {
    std::vector<std::string> validNames = listPresetNames();
    std::ranges::transform(getCommands(), std::back_inserter(validNames), &Command::name);
    if (!argument.starts_with('-') && isPresetName(argument) &&
        std::ranges::find(validNames, argument) == validNames.end()) {
        throw Error("{} is not a command, a preset or a file.{}", quoteText(argument),
                    formatSuggestion(argument, validNames));
    }
}

void translateHelpText(CLI::App& parser) {
    parser.description(
        formatTranslated("Voxplan designs voxel worlds. With no subcommand, it opens its window."));
    parser.set_help_flag("-h,--help", formatTranslated("Print this help"));
    parser.set_version_flag("--version", "voxplan " VOXPLAN_VERSION, formatTranslated("Print the version"));
    parser.group(formatTranslated("Subcommands"));
    for (const char* label : {markForTranslation("Usage"), markForTranslation("OPTIONS"),
                              markForTranslation("SUBCOMMAND"), markForTranslation("REQUIRED"),
                              markForTranslation("Positionals"), markForTranslation("Excludes")}) {
        parser.get_formatter()->label(label, translateText(label));
    }
    parser.option_defaults()->group(formatTranslated("Options"));
    for (CLI::Option* option : parser.get_options()) {
        option->group(formatTranslated("Options"));
    }
}

int parseAndRun(CLI::App& parser, std::span<char*> rawArguments, const WindowLauncher& launchWindow) {
    translateHelpText(parser);
    parser.require_subcommand(0, 1);
    std::string worldToOpen;
    parser.add_option("FILE", worldToOpen, formatTranslated("A .voxplan file or a preset to open"))
        ->type_name("");
    Arguments arguments;
    for (const Command& command : getCommands()) {
        addOptions(*parser.add_subcommand(command.name, translateText(command.summary)), command, arguments);
    }
    if (rawArguments.size() > 1) {
        validateFirstArgument(rawArguments[1]);
    }
    parser.parse(static_cast<int>(rawArguments.size()), rawArguments.data());
    for (const Command& command : getCommands()) {
        if (parser.got_subcommand(command.name)) {
            if (!worldToOpen.empty()) {
                throw Error("{} was not expected with the command {}.", quoteText(worldToOpen), command.name);
            }
            return runCommand(command, arguments, rawArguments[0]);
        }
    }
    return launchWindow(worldToOpen);
}

} // namespace

int runCommandLine(int argc, char** argv, const WindowLauncher& launchWindow) {
    CLI::App parser("", "voxplan");
    try {
        if (const Language* language = getEnvironmentLanguage()) {
            setCurrentLanguage(*language);
        }
        return parseAndRun(parser, {argv, static_cast<size_t>(argc)}, launchWindow);
    } catch (const CLI::Success& request) {
        return parser.exit(request);
    } catch (const CLI::ParseError& error) {
        std::cerr << "voxplan: " << translateOptionError(error.what()) << '\n'
                  << formatTranslated("Add --help to see the options.") << '\n';
    } catch (const std::bad_alloc&) {
        std::cerr << "voxplan: " << formatTranslated("there is not enough memory. Try a smaller box.")
                  << '\n';
    } catch (const std::exception& error) {
        std::cerr << "voxplan: " << error.what() << '\n';
    }
    return failureExitCode;
}

} // namespace voxplan
