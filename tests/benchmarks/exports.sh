#!/usr/bin/env bash
# Times `voxplan export` in each format, including process start-up, and records its peak memory.
#
# usage: exports.sh PROGRAM
set -euo pipefail

program=$1
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT

# measure_export TITLE ARGS...
measure_export() {
  local title=$1 format seconds kibibytes
  shift
  for format in glb obj vox vdb schem mts png r16; do
    mkdir "$temp_directory/files"
    /usr/bin/time -f '%e %M' -o "$temp_directory/cost" "$program" export "$@" -o "$temp_directory/files/world.$format" >/dev/null
    read -r seconds kibibytes <"$temp_directory/cost"
    printf '%-28s .%-6s %7s s %6d MiB of memory %6d MiB written\n' "$title" "$format" "$seconds" $((kibibytes / 1024)) \
      "$(du -sm "$temp_directory/files" | cut -f1)"
    rm -rf "$temp_directory/files"
  done
}

large_box_options=(--min "-1024,-64,-1024" --size "2048,256,2048")
measure_export "the default city" desert-city
measure_export "2048 x 256 x 2048 of earth" earth "${large_box_options[@]}"
measure_export "the same, one great city" desert-city --set /detailGenerators/0/size=2048 "${large_box_options[@]}"
