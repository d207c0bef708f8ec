voxplan_module(coverage USES Voxplan::generate)
