voxplan_module(navigation USES Voxplan::store)
