#!/usr/bin/env bash
# Updates the Qt Linguist catalogs in DIRECTORY from the sources.
#
# usage: update.sh SCHEMA_STRINGS_PROGRAM DIRECTORY
set -euo pipefail

temporary_directory=$(mktemp -d)
trap 'rm -rf "$temporary_directory"' EXIT
"$1" >"$temporary_directory/schema.cpp"
catalogs=("$(realpath "$2")"/*.ts)
cd "$(dirname "$0")/.."

# lupdate recognizes only Qt's translation calls, so xgettext extracts the generator's strings.
find app core views widgets "$temporary_directory" -name '*.cpp' -o -name '*.h' | LC_ALL=C sort |
  xgettext --files-from=- --language=C++ --from-code=UTF-8 --no-location --sort-output --output=- \
    --keyword --keyword=Error --keyword=BoxLimitError --keyword=formatTranslated --keyword=markForTranslation |
  sed '/^#/d; s/charset=CHARSET/charset=UTF-8/' >"$temporary_directory/generator.pot"
"$(qtpaths6 --query QT_HOST_BINS)/lupdate" -silent -no-obsolete -locations none -disable-heuristic similartext -I . \
  app core/document core/io views widgets "$temporary_directory/generator.pot" -ts "${catalogs[@]}"
