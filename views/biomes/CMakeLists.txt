voxplan_module(biomeview COLD MOC USES Voxplan::planview Voxplan::viewport)
