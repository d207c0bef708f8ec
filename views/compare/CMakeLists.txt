voxplan_module(compareview COLD MOC USES Voxplan::planview Voxplan::viewport)
