voxplan_module(sculpt USES Voxplan::plan)
