#!/usr/bin/env bash
# Runs PROGRAM under a memory limit on input that slightly or greatly exceeds each input limit. Fails unless
# each input is rejected with exit code 2 within one second.
#
# usage: limits.sh PROGRAM
set -euo pipefail

program=$(realpath "$1")
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT
cd "$temp_directory"
memory_limit_mib=768
exit_status=0

# expect_rejected TITLE ARGS...
expect_rejected() {
  local title=$1 exit_code seconds kibibytes
  shift
  /usr/bin/time -q -f '%x %e %M' -o cost prlimit --data=$((memory_limit_mib << 20)) "$program" "$@" >/dev/null 2>message || true
  read -r exit_code seconds kibibytes <cost
  printf '%-30s %5s s %4d MiB  %s\n' "$title" "$seconds" $((kibibytes / 1024)) "$(head -c 110 message | head -n 1)"
  if [[ $exit_code != 2 || $seconds != 0.* ]] || grep -q 'not enough memory' message; then
    exit_status=1
  fi
}

# expect_document_rejected TITLE JQ-PROGRAM
expect_document_rejected() {
  jq -cn "$2" >world.voxplan
  expect_rejected "$1" stats world.voxplan
}

# write_uint32_le NUMBER...: writes each NUMBER as a little-endian 32-bit integer.
write_uint32_le() {
  local value
  for value; do
    printf '%b' "$(printf '\\x%02x' $((value & 255)) $((value >> 8 & 255)) $((value >> 16 & 255)) $((value >> 24 & 255)))"
  done
}

truncate -s 8G huge.{voxplan,vox,png,r16}
expect_rejected "A document of 8 GiB" stats huge.voxplan
expect_rejected "An endless document" stats /dev/zero
head -c 60M /dev/zero | tr '\0' '[' >world.voxplan
expect_rejected "Nesting" stats world.voxplan
expect_document_rejected "Values" '{strata: [range(3000000) | 0]}'
expect_document_rejected "Districts" '{detailGenerators: [range(100000) | {kind: "district"}]}'
expect_document_rejected "The districts' area" '{detailGenerators: [range(64) | {kind: "district", size: 2048, center: [. * 3000, 0]}]}'
expect_document_rejected "Graph nodes" '{terrain: {kind: "graph", nodes: [range(100000) | {kind: "noise", name: tostring}]}}'
expect_document_rejected "A model's size" '{models: [{kind: "voxels", symbols: [{symbol: "o"}], layers: [range(512) | "ö" * 50000]}]}'
expect_document_rejected "A heightmap's pixels" '{heightmaps: [range(1000) | {name: tostring, size: [8192, 8192]}]}'
expect_document_rejected "Coordinates" '{detailGenerators: [{kind: "district", center: [1e15, 0]}]}'
for command in stats "export -o out.glb" "render -o out.png" "map --layer biome -o out.png"; do
  read -ra arguments <<<"$command"
  expect_rejected "A box, in ${arguments[0]}" "${arguments[@]}" three-cities --min 0,0,0 --size 3000000,4000,3000000
done
expect_rejected "A box's place" stats earth --min 7000000,0,0 --size 1,1,1
expect_rejected "A picture" render earth --image 100000x100000 -o out.png
expect_rejected "A list of seeds" search earth --seeds 1..9000000000000000000
for format in vox png r16; do
  expect_rejected "A .$format of 8 GiB" import huge.$format --into earth -o out.voxplan
done
{ printf 'VOX '; write_uint32_le 150; printf MAIN; write_uint32_le 0 44; printf SIZE; write_uint32_le 12 0 2000000000 2000000000 2000000000; printf XYZI; write_uint32_le 8 0 1 16777216; } >vast.vox
expect_rejected "A .vox that claims a vast size" import vast.vox --into earth -o out.voxplan
{ printf BM; write_uint32_le 0 0 54 40 30000 30000 $((24 << 16 | 1)) 0 0 0 0 0 0; } >vast.png
expect_rejected "A picture that does" import vast.png --into earth -o out.voxplan
exit $exit_status
