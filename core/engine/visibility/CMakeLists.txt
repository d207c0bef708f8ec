voxplan_module(visibility USES Voxplan::mesh)
