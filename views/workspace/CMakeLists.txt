voxplan_module(workspace COLD MOC USES Voxplan::widgets)
