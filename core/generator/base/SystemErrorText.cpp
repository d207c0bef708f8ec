#include "core/generator/base/SystemErrorText.h"

#include "core/generator/base/Translation.h"

#include <algorithm>

namespace voxplan {

std::string translateSystemError(const std::string& englishMessage) {
    constexpr std::string_view knownMessages[] = {markForTranslation("No such file or directory"),
                                                  markForTranslation("Permission denied"),
                                                  markForTranslation("Operation not permitted"),
                                                  markForTranslation("Is a directory"),
                                                  markForTranslation("Not a directory"),
                                                  markForTranslation("Directory not empty"),
                                                  markForTranslation("File exists"),
                                                  markForTranslation("File name too long"),
                                                  markForTranslation("File too large"),
                                                  markForTranslation("No space left on device"),
                                                  markForTranslation("Disk quota exceeded"),
                                                  markForTranslation("Read-only file system"),
                                                  markForTranslation("Input/output error"),
                                                  markForTranslation("Too many open files"),
                                                  markForTranslation("Too many levels of symbolic links")};
    return std::ranges::contains(knownMessages, englishMessage) ? translateText(englishMessage)
                                                                : englishMessage;
}

} // namespace voxplan
