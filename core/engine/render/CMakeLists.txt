voxplan_module(render USES Voxplan::visibility)
