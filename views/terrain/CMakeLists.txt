voxplan_module(terrainview COLD MOC USES Voxplan::workspace)
