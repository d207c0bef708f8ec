#!/usr/bin/env bash
# Loads exports in third-party readers. Marker voxels verify the axes, and the default city verifies the content.
#
# usage: run.sh PROGRAM OUTPUT-DIRECTORY
set -euo pipefail

program=$(realpath "$1")
script_directory=$(dirname "$(realpath "$0")")
mkdir -p "$2"
cd "$2"

expect_equal() {
  if [[ $2 != "$3" ]]; then
    printf '%s: expected\n%s\nbut found\n%s\n' "$1" "$2" "$3" >&2
    exit 1
  fi
  echo "ok: $1"
}

run_in_blender() {
  blender -b --python-exit-code 1 -P "$script_directory/in_blender.py" -- "$@" 2>&1 | sed -n 's/^found //p; /Error/p'
}

# The ground is 3 voxels thick. Relative to the box's minimum corner, gold is at 5, 4, 1 and diamond at 2, 6, 3.
markers_arguments=("$script_directory/markers.voxplan" --min "-2,28,-1" --size "9,8,6")
city_arguments=(desert-city --set '/view/viewpoints=[{"name": "air", "position": [120, 170, 290], "target": [0, 30, 10]}]')
city_region_arguments=(desert-city --min "-60,20,-230" --size "190,70,260")
solid_voxel_count=$("$program" stats "${city_region_arguments[@]}" --json | jq '.voxels - .materials.air')
for format in glb obj vdb; do
  "$program" export "${markers_arguments[@]}" --for blender --origin corner -o "markers.$format"
  "$program" export "${city_arguments[@]}" --for blender -o "city.$format"
done >/dev/null
for format in vox schem mts; do
  "$program" export "${markers_arguments[@]}" -o "markers.$format"
  "$program" export "${city_region_arguments[@]}" -o "city.$format"
done >/dev/null
expected_markers=$'filled 164\ngold 5 4 1\ndiamond 2 6 3'

expect_equal "Khronos's validator" "0 errors, 0 warnings" "$(node "$script_directory/validate-glb.js" city.glb)"
expect_equal vdb_print 3 "$(vdb_print city.vdb | grep -cE '^(density|Cd|material) ')"

for format in glb obj; do
  expect_equal "Blender, .$format" $'min 0 0 0\nmax 9 7 6\ngold 5.5 4.5 1.5\ndiamond 2.5 6.5 3.5' "$(run_in_blender "$PWD/markers.$format")"
done
# Blender expands a volume's bounds to 8-voxel leaf nodes, and measures between voxel centers.
expect_equal "Blender, .vdb" $'min -5.5 -3.5 -6.5\nmax 9.5 11.5 8.5' "$(run_in_blender "$PWD/markers.vdb")"
expect_equal "Blender, the city's .obj" "min max" "$(run_in_blender "$PWD/city.obj" | cut -d' ' -f1 | head -2 | xargs)"
expect_equal "Blender, the city's .glb" "" "$(run_in_blender "$PWD/city.glb" "$PWD/city-in-blender.png")"

for name in markers city; do
  xvfb-run -a goxel "$name.vox" -e "$name.vox.txt" >/dev/null 2>&1
done
# Goxel's axes are east, north and up, with the origin at the center of the bottom face.
expect_equal "Goxel, the markers" $'1 1 4 85817a\n-2 -1 6 6f7278' "$(grep -E '85817a|6f7278' markers.vox.txt | sort -nk3)"
expect_equal "Goxel, the city" "$solid_voxel_count" "$(grep -vc '^#' city.vox.txt)"

expect_equal "prismarine-schematic, the markers" "$expected_markers" "$(node "$script_directory/read-schem.js" markers.schem)"
expect_equal "prismarine-schematic, the city" "filled $solid_voxel_count" "$(node "$script_directory/read-schem.js" city.schem | head -1)"

rm -rf luanti
mkdir -p luanti/worldmods/reader
cp markers.mts city.mts luanti/
echo "name = reader" >luanti/worldmods/reader/mod.conf
cp "$script_directory/read-mts.lua" luanti/worldmods/reader/init.lua
printf '%s\n' 'schematics = markers.mts city.mts' 'bind_address = 127.0.0.1' 'ipv6_server = false' 'port = 30917' >luanti.conf
HOME=$PWD /usr/games/minetestserver --gameid minetest --world "$PWD/luanti" --config luanti.conf --logfile luanti.log >/dev/null 2>&1 || cat luanti.log
expect_equal "Luanti, the markers" "$expected_markers" "$(cat luanti/markers.mts.txt)"
expect_equal "Luanti, the city" "filled $solid_voxel_count" "$(head -1 luanti/city.mts.txt)"

echo "Blender's picture of the city is $PWD/city-in-blender.png"
