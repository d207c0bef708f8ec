voxplan_module(worldview COLD MOC USES Voxplan::workspace)
