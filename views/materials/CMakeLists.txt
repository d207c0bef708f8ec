voxplan_module(materialview COLD MOC USES Voxplan::workspace)
