#!/usr/bin/env bash
# Times `voxplan import` on small, medium and large files, which it first exports from a random seed.
#
# usage: imports.sh PROGRAM
set -euo pipefail

program=$1
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT

# measure_import EXTENSION SIZE
measure_import() {
  local seconds kibibytes
  "$program" export desert-city --seed "$RANDOM" --min 0,0,0 --size "$2" -o "$temp_directory/part.$1" >/dev/null 2>&1
  rm -f "$temp_directory/world.voxplan"
  "$program" new earth -o "$temp_directory/world.voxplan" >/dev/null
  /usr/bin/time -f '%e %M' -o "$temp_directory/cost" "$program" import "$temp_directory/part.$1" --into "$temp_directory/world.voxplan" >/dev/null
  read -r seconds kibibytes <"$temp_directory/cost"
  printf 'an import of %-14s .%-4s %7s s %6d MiB of memory\n' "$2" "$1" "$seconds" $((kibibytes / 1024))
}

for side in 256 1024 4096; do
  measure_import png "$side,160,$side"
  measure_import r16 "$side,160,$side"
done
for side in 16 64 256; do
  measure_import vox "$side,64,$side"
done
