voxplan_module(checks USES Voxplan::coverage Voxplan::editing Voxplan::navigation PRIVATE Voxplan::visibility)
