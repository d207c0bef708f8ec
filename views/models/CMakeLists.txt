voxplan_module(modelview COLD MOC USES Voxplan::planview Voxplan::viewport)
