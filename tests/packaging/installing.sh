#!/usr/bin/env bash
# Installs a build, relocates the prefix, and tests the executable, the desktop integration files and the library.
#
# usage: installing.sh BUILD-DIRECTORY
set -euo pipefail

# Qt loads its platform plugins at run time, so the package must declare them as dependencies.
grep 'CPACK_DEBIAN_PACKAGE_DEPENDS.*qt6-wayland' "$1/CPackConfig.cmake"

temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT
cmake --install "$1" --prefix "$temp_directory/first" >/dev/null
prefix="$temp_directory/moved here"
mv "$temp_directory/first" "$prefix"
cd "$temp_directory"

"$prefix/bin/voxplan" export desert-city --min 0,0,0 --size 32,64,32 -o part.glb
test -s part.glb
VOXPLAN_LANGUAGE=de "$prefix/bin/voxplan" --help | grep Fenster

desktop-file-validate "$prefix"/share/applications/*.desktop
appstreamcli validate-tree --no-net "$prefix"
XDG_DATA_DIRS=$prefix/share update-mime-database "$prefix/share/mime"
grep -F 'application/x-voxplan:*.voxplan' "$prefix/share/mime/globs2"
man_page=$prefix/share/man/man1/voxplan.1
test -z "$(groff -man -ww -z "$man_page" 2>&1)"
for command in $("$prefix/bin/voxplan" --help | sed -nE '/^Subcommands/,$ s/^  ([a-z]+) .*/\1/p'); do
  grep -F "\\fB$command\\fR" "$man_page"
done

cmake -S "$prefix/share/voxplan/manual/example" -B example -G Ninja -DCMAKE_CXX_COMPILER=g++ -DCMAKE_PREFIX_PATH="$prefix"
cmake --build example
example/outpost | grep -F 'High over it is fire.'
