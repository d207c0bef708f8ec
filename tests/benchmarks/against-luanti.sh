#!/usr/bin/env bash
# Times Voxplan and Luanti on boxes of the same size, on one thread and on two.
#
# usage: against-luanti.sh PROGRAM
set -euo pipefail

program=$1
script_directory=$(dirname "$0")
peak_memory_file=$(mktemp)
trap 'rm -f "$peak_memory_file"' EXIT

# measure_median RUN_COUNT COMMAND...
# COMMAND must print JSON. Prints the result with the median `seconds`, and adds its peak memory as `mib`.
measure_median() {
  local run_count=$1
  shift
  for _ in $(seq "$run_count"); do
    sleep "${delay_seconds:-0}"
    /usr/bin/time -o "$peak_memory_file" -f %M "$@" | jq -c . >"$peak_memory_file.json"
    jq -c --argjson kib "$(cat "$peak_memory_file")" '. + {mib: ($kib / 1024)}' "$peak_memory_file.json"
    rm "$peak_memory_file.json"
  done | jq -s 'sort_by(.seconds) | .[length / 2 | floor]'
}

print_row() {
  local label=$1 threads=$2 luanti_result=$3 voxplan_result
  shift 3
  voxplan_result=$(measure_median 5 "$program" stats "$@" --min -320,-32,-320 --size 640,160,640 --threads "$threads" --json)
  jq -rn --argjson voxplan_result "$voxplan_result" --argjson luanti_result "$luanti_result" '[
      $voxplan_result.materials.air / $voxplan_result.voxels * 100, $voxplan_result.seconds, $luanti_result.seconds,
      $luanti_result.seconds / $voxplan_result.seconds, $voxplan_result.mib, $luanti_result.mib] | @tsv' |
    LC_ALL=C xargs printf '%-30s %7d %5.0f%% %9.3f %8.2f %6.1fx %7.0f %10.0f\n' "$label" "$threads"
}

seed=$RANDOM$RANDOM
printf '%-30s %7s %6s %9s %8s %7s %7s %10s\n' '640 x 160 x 640' threads air seconds Luanti ratio MiB 'Luanti MiB'
for threads in 1 2; do
  luanti_result=$(measure_median 3 "$script_directory/luanti-mapgen.sh" "$threads")
  print_row earth "$threads" "$luanti_result" earth
  print_row "earth, seed $seed" "$threads" "$luanti_result" earth --seed "$seed"
  for preset in caverns three-cities desert-city; do
    print_row "$preset" "$threads" "$luanti_result" "$preset"
    print_row "$preset, seed $seed" "$threads" "$luanti_result" "$preset" --seed "$seed"
  done
  # A virtual machine may return idle memory to its host, which slows the next huge page allocations.
  delay_seconds=4 print_row "earth, after a pause" "$threads" "$luanti_result" earth
done
