<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.voxplan.Voxplan</id>
  <name>Voxplan</name>
  <summary>Design voxel worlds with terrain, biomes and walled cities</summary>
  <summary xml:lang="de">Voxelwelten mit Gelände, Biomen und ummauerten Städten entwerfen</summary>
  <summary xml:lang="zh_CN">设计包含地形、生物群系和城市的体素世界</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Voxplan authors</developer_name>
  <description>
    <p>
      From a seed, Voxplan grows terrain, biomes and war-torn walled cities. You can walk through them, reshape their
      streets and land by hand, and search thousands of seeds for the one that suits a level.
    </p>
    <p>Worlds export to Blender, Godot, MagicaVoxel, Minecraft and Luanti.</p>
  </description>
  <launchable type="desktop-id">org.voxplan.Voxplan.desktop</launchable>
  <provides>
    <binary>voxplan</binary>
    <mediatype>application/x-voxplan</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
