voxplan_module(review USES Voxplan::checks PRIVATE Voxplan::visibility)
