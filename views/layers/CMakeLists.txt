voxplan_module(layerview COLD MOC USES Voxplan::workspace)
