voxplan_module(terrain USES Voxplan::climate SEPARATE BrickSampling.cpp ColumnLattice.cpp NodeTypes.cpp)
