#!/usr/bin/env bash
# Fuzzes each reader for SECONDS, from a seed corpus that PROGRAM writes. Failing inputs are kept in OUTPUT-DIRECTORY.
#
# usage: fuzz.sh PROGRAM FUZZER OUTPUT-DIRECTORY SECONDS [READER...]
set -euo pipefail

program=$1 fuzzer=$2 output_directory=$3 seconds=$4
shift 4
(($#)) || set -- document world vox heightmap where seeds
documents_directory=$(realpath "$(dirname "$0")/../documents")
mkdir -p "$output_directory"/{document,world,vox,heightmap,where,seeds}
cd "$output_directory"

# Split each test document into one small document per section, because mutation is more effective on short inputs.
jq -c '. as $document | {detailGenerators: [{kind: "district", size: 128}]} as $district_settings
  | ($district_settings + {planEdits: (.planEdits[] | objects | [.])}), {strokes: (.strokes[] | [.])}, {biomes: (.biomes[] | [{zones, ores}])},
    {models: (.models[] | [.])}, {voxelEdits}, {view, review, lastExport}, {terrain, heightmaps},
    {detailGenerators: (.detailGenerators[] | [del(.style, .fittings) | if .size then .size = 128 else . end])}' \
  "$documents_directory"/*.voxplan | split -l 1 - document/seed-
cp document/seed-* world/
"$program" schema | jq -r '[.. | objects | (.properties // {} | keys[]), (.enum // [] | .[] | strings), (.const | strings)] | unique[] | tojson | tojson' >words.txt
for size in 3,4,5 300,2,2; do
  "$program" export desert-city --min 0,28,0 --size "$size" -o "vox/seed-$size.vox" >/dev/null
done
for format in png r16; do
  "$program" export earth --min 0,0,0 --size 8,8,8 -o "heights.$format" >/dev/null
  cp "heights.$format" heightmap/
done
echo 'gates>=4 and water = 5%..20%; Street length < 900 m, biome.biome != 0.5' >where/seed
printf '1..100,7;harbour\t"a,b"\n-3..-1' >seeds/list
printf '{"seed":"7","metrics":{}}\n' >seeds/lines
printf 'seed,score\r\n7,1\r\n' >seeds/table
printf '# note\nTitle\nWorld seed;x\n1.7E+01;1\n"1,234,567";="a"\n' >seeds/spreadsheet
printf '[17, "x"]' >seeds/array
printf 'VOX \x96\0\0\0MAIN\0\0\0\0\x23\0\0\0TDCZ\x17\0\0\0\0\0\0\0\2\0\0\0\2\0\0\0\2\0\0\0x\xdacd\x84\0\0\0,\0\t' >vox/compressed.vox

parallel --halt soon,fail=1 --tag "VOXPLAN_FUZZ={} '$fuzzer' {} -dict=words.txt -max_total_time=$seconds -max_len=40000 -timeout=30 \
  -rss_limit_mb=4096 -artifact_prefix=found-{}- >{}.log 2>&1; status=\$?; tail -n \$((status ? 40 : 1)) {}.log; exit \$status" ::: "$@"
