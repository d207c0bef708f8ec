voxplan_module(planview COLD MOC USES Voxplan::workspace)
