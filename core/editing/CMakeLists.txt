voxplan_module(editing COLD USES Voxplan::plan)
