#include "app/cli/Arguments.h"

#include "app/cli/Options.h"
#include "core/generator/base/Error.h"
#include "core/generator/plan/edits/DistrictMove.h"
#include "core/generator/schema/Suggestion.h"
#include "core/generator/settings/DocumentText.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/Presets.h"
#include "core/io/export/DefaultBox.h"

#include <QRegularExpression>
#include <QStringList>

#include <iostream>

namespace voxplan {
namespace {

struct NumberListFormat {
    const char* option;
    const char* syntax;
    qsizetype count;
    bool requiresIntegers;
};

std::vector<double> parseNumbers(const NumberListFormat& listFormat, const std::string& text) {
    constexpr double maxMagnitude = 4.0 * maxWorldCoordinate;
    const QStringList parts = QString::fromStdString(text).split(QRegularExpression("[,xX×]"));
    std::vector<double> numbers;
    for (const QString& part : parts) {
        bool isNumber = false;
        const double number = part.toDouble(&isNumber);
        if (!isNumber || parts.size() != listFormat.count ||
            (listFormat.requiresIntegers && number != std::floor(number))) {
            throw Error("{}: expected {}, in {}, but found {}.", listFormat.option, listFormat.syntax,
                        listFormat.requiresIntegers ? formatTranslated("whole numbers")
                                                    : formatTranslated("numbers"),
                        quoteText(text));
        }
        if (!(std::abs(number) <= maxMagnitude)) {
            throw Error("{}: {} is outside the range {} to {}.", listFormat.option, part.toStdString(),
                        -maxMagnitude, maxMagnitude);
        }
        numbers.push_back(number);
    }
    return numbers;
}

Vec3 parseVector(const NumberListFormat& listFormat, const std::string& text) {
    const std::vector<double> numbers = parseNumbers(listFormat, text);
    return {numbers[0], numbers[1], numbers[2]};
}

} // namespace

Settings loadWorldSettings(const std::string& pathOrPreset) {
    const LoadedSettings loaded = isPresetName(pathOrPreset) ? LoadedSettings{loadPreset(pathOrPreset), ""}
                                                             : readDocument(pathOrPreset);
    if (!loaded.warning.empty()) {
        std::cerr << "voxplan: " << loaded.warning << '\n';
    }
    return loaded.settings;
}

Settings Arguments::loadSettings() const {
    Settings result = loadWorldSettings(world);
    if (seed) {
        result = applyOption("--seed", [&] { return withValue(result, JsonPointer("/seed"), *seed); });
    }
    if (!assignments.empty()) {
        result = applyOption("--set", [&] { return applyUserAssignments(result, assignments); });
    }
    return result;
}

std::optional<Box> Arguments::parseBox() const {
    if (min.has_value() != size.has_value()) {
        throw Error("a box needs both --min X,Y,Z and --size W,H,D.");
    }
    if (!min) {
        return std::nullopt;
    }
    const Vec3i minCorner = parseVector({"--min", "X,Y,Z", 3, true}, *min).floored();
    const Box box{minCorner, minCorner + parseVector({"--size", "W,H,D", 3, true}, *size).floored()};
    validateBox(box, std::numeric_limits<int64_t>::max());
    return box;
}

Box Arguments::resolveBox(const World& generatedWorld) const {
    const std::optional<Box> explicitBox = parseBox();
    return explicitBox ? *explicitBox : computeDefaultBox(generatedWorld);
}

Camera Arguments::resolveCamera(const World& generatedWorld, Camera fallback) const {
    if (viewpoint) {
        const std::vector<Viewpoint>& savedViewpoints = generatedWorld.settings().view.viewpoints;
        const auto match = std::ranges::find(
            savedViewpoints,
            QString::fromStdString(*viewpoint).normalized(QString::NormalizationForm_C).toStdString(),
            &Viewpoint::name);
        if (match == savedViewpoints.end()) {
            std::vector<std::string> names;
            std::ranges::transform(savedViewpoints, std::back_inserter(names), &Viewpoint::name);
            throw Error("--viewpoint: the world has no viewpoint named {}.{}", quoteText(*viewpoint),
                        names.empty() ? "" : formatSuggestion(*viewpoint, names));
        }
        fallback = {match->position, match->target, match->orthographic};
    }
    Camera result = fallback;
    result.orthographic |= orthographic;
    result.target = lookAt ? parseVector({"--look", "X,Y,Z", 3, false}, *lookAt) : fallback.target;
    result.position = camera ? parseVector({"--camera", "X,Y,Z", 3, false}, *camera)
                             : result.target + (fallback.position - fallback.target);
    if ((result.target - result.position).length() < 1e-6) {
        throw Error("--camera and --look are the same point ({}, {}, {}); the view direction is undefined.",
                    result.target.x, result.target.y, result.target.z);
    }
    return result;
}

RenderOptions Arguments::parseRenderOptions() const {
    RenderOptions options{.samplesPerPixel = samplesPerPixel};
    if (imageSize) {
        const std::vector<double> dimensions = parseNumbers({"--image", "WxH", 2, true}, *imageSize);
        if (std::ranges::min(dimensions) < 1 || std::ranges::max(dimensions) > RenderOptions::maxDimension) {
            throw Error("--image: the size is {} × {}; each side must be from 1 to {} pixels.", dimensions[0],
                        dimensions[1], RenderOptions::maxDimension);
        }
        options.width = static_cast<int>(dimensions[0]);
        options.height = static_cast<int>(dimensions[1]);
    }
    return options;
}

} // namespace voxplan
