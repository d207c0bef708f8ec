voxplan_module(import USES Voxplan::export Voxplan::review)
