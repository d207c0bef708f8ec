// usage: read-schem.js FILE. Prints the count of non-air blocks, then each marker's offset from the minimum corner.
const { readFileSync } = require("node:fs");
const { gunzipSync } = require("node:zlib");
const { parseUncompressed, simplify } = require("prismarine-nbt");
const { Schematic } = require("prismarine-schematic");

async function main() {
  const bytes = readFileSync(process.argv[2]);
  const schematic = await Schematic.read(bytes);
  // prismarine-schematic maps unknown blocks to air, so verify each palette entry.
  const blocks = schematic.palette.map((state) => schematic.Block.fromStateId(state, 0));
  for (const [name, paletteIndex] of Object.entries(simplify(parseUncompressed(gunzipSync(bytes))).Palette)) {
    if (`minecraft:${blocks[paletteIndex].name}` !== name.split("[")[0]) {
      throw new Error(`${name} is read as ${blocks[paletteIndex].name}`);
    }
  }
  console.log(`filled ${schematic.blocks.filter((paletteIndex) => blocks[paletteIndex].name !== "air").length}`);
  const { x: width, z: length } = schematic.size;
  for (const marker of ["gold", "diamond"]) {
    const index = schematic.blocks.findIndex((paletteIndex) => blocks[paletteIndex].name === `${marker}_ore`);
    console.log(`${marker} ${index % width} ${Math.floor(index / width / length)} ${Math.floor(index / width) % length}`);
  }
}

main();
