#!/usr/bin/env bash
# Times searches and reports through the command line, on a new random seed range. Start-up is included.
set -euo pipefail

program=$1
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT

# measure_seed_rate TITLE COUNT COMMAND [ARGS]
measure_seed_rate() {
  local title=$1 count=$2 first_seed=$((RANDOM * RANDOM)) start=$EPOCHREALTIME
  shift 2
  "$program" "$@" --seeds "$first_seed..$((first_seed + count - 1))" >/dev/null
  awk -v title="$title" -v count="$count" -v start="$start" -v end="$EPOCHREALTIME" \
    'BEGIN { printf "%-52s%9.1f seeds a second\n", title, count / (end - start) }'
}

export LC_NUMERIC=C
measure_seed_rate "Search on gates" 5000 search desert-city --where 'gates>=4'
measure_seed_rate "Search on water" 2000 search desert-city --where 'water>5%'
measure_seed_rate "Search on buildings" 1000 search desert-city --where 'buildings>=240'
measure_seed_rate "The same on one thread" 500 search desert-city --where 'buildings>=240' --threads 1
measure_seed_rate "Search on bridges" 1000 search desert-city --where 'bridges>=2'
measure_seed_rate "Every metric that needs no voxels" 1000 search desert-city --json
measure_seed_rate "The same at ten times the area" 100 search desert-city --json --set /detailGenerators/0/size=1214
measure_seed_rate "Search on triangles" 10 search desert-city --where 'triangles>0'
measure_seed_rate "A spreadsheet" 500 compare desert-city -o "$temp_directory/seeds.csv"
measure_seed_rate "A contact sheet" 100 compare desert-city -o "$temp_directory/seeds.png"
measure_seed_rate "A web page" 4 compare desert-city -o "$temp_directory/seeds.html"
