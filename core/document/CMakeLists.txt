voxplan_module(document COLD MOC USES Voxplan::import Voxplan::reports)
